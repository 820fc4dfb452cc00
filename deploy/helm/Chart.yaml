apiVersion: v2
name: outflank
description: A Reversi website whose computer opponents scale on their own.
type: application
version: 0.1.0
appVersion: 0.1.0
# The first release with the preStop sleep action.
kubeVersion: ">=1.30.0-0"
