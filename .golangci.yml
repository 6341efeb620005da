version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - unconvert
    - unparam
  settings:
    misspell:
      locale: ""
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
