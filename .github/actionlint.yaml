# GitHub's own runners that are newer than actionlint's list.
self-hosted-runner:
  labels: [ubuntu-26.04]
