apiVersion: skaffold/v4beta14
kind: Config
metadata:
  name: outflank
build:
  artifacts:
    - image: outflank
      docker:
        dockerfile: Dockerfile
        target: development
      # Python and Lua are copied into the running pods. Any other change builds the image again.
      # `make parts` writes this list.
      sync:
        manual:
          - { src: "cli/outflank_cli/**", strip: cli/, dest: /app }
          - { src: "libs/contracts/outflank_contracts/**", strip: libs/contracts/, dest: /app }
          - { src: "libs/engine/outflank_engine/**", strip: libs/engine/, dest: /app }
          - { src: "libs/runtime/outflank_runtime/**", strip: libs/runtime/, dest: /app }
          - { src: "services/ai_worker/outflank_ai_worker/**", strip: services/ai_worker/, dest: /app }
          - { src: "services/archive/outflank_archive/**", strip: services/archive/, dest: /app }
          - { src: "services/gateway/outflank_gateway/**", strip: services/gateway/, dest: /app }
          - { src: "services/profile/outflank_profile/**", strip: services/profile/, dest: /app }
          - { src: "services/room/outflank_room/**", strip: services/room/, dest: /app }
          - { src: "services/rules/outflank_rules/**", strip: services/rules/, dest: /app }
          - { src: "services/timer/outflank_timer/**", strip: services/timer/, dest: /app }
          - { src: "services/tournament/outflank_tournament/**", strip: services/tournament/, dest: /app }
  local:
    useBuildkit: true
deploy:
  helm:
    releases:
      - name: outflank
        chartPath: deploy/helm
        valuesFiles: [deploy/development.yaml]
        setValueTemplates:
          image.repository: "{{.IMAGE_REPO_outflank}}"
          # A pushed image has a digest. Without one, skaffold drops the @.
          image.tag: "{{.IMAGE_TAG_outflank}}@{{.IMAGE_DIGEST_outflank}}"
# Each run has a label of its own, which on their pods would restart the stores.
resourceSelector:
  deny:
    - groupKind: StatefulSet.apps
      labels: [.spec.template.metadata.labels, .spec.volumeClaimTemplates.metadata.labels]
portForward:
  - resourceType: service
    resourceName: outflank-site
    port: 80
    localPort: 8000
profiles:
  - name: production
    patches:
      - { op: replace, path: /build/artifacts/0/docker/target, value: release }
      - { op: remove, path: /build/artifacts/0/sync }
      - { op: replace, path: /deploy/helm/releases/0/valuesFiles/0, value: deploy/production.yaml }
