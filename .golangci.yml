version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - misspell
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Tests misspell on purpose: near misses are what the product finds.
      - path: _test\.go
        linters: [misspell]

formatters:
  enable:
    - gofmt
