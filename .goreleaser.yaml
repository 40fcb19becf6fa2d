version: 2
project_name: kubewalk

builds:
  - main: ./cmd/kubewalk
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, docs/*, LICENSE*]

checksum:
  name_template: checksums.txt

release:
  github: {owner: kubewalk, name: kubewalk}
  draft: true

# krew links the binary as kubectl-walk, and under that name it calls itself `kubectl walk`.
krews:
  - name: walk
    skip_upload: true # The manifest is left in dist/krew, for a pull request to an index.
    repository: {owner: kubewalk, name: krew-index}
    homepage: https://github.com/kubewalk/kubewalk
    short_description: Find the root cause of a failing workload
    description: >-
      Walks a workload through its controller, Pods, logs, Service and cluster DNS, live,
      and names the root cause with its evidence and its fix. It never applies a fix.
    caveats: >-
      For completion, link kubectl-walk as kubectl_complete-walk somewhere on your PATH.
