"""The version of what is stored. A field that older releases can safely ignore needs no new one."""

FORMAT_VERSION = 1
