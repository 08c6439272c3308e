version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - funlen
    - gocognit
    - gocritic
    - gosec
    - intrange
    - misspell
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      rules:
        internal:
          files: ["**/internal/**", "**/gateway/**", "!$test"]
          deny:
            - pkg: github.com/intenthub/intenthub/services
              desc: reach a service through its proto
        broker:
          files: ["**/services/broker/**"]
          deny: &services
            - pkg: github.com/intenthub/intenthub/services
              desc: a service reaches another through its proto
            - pkg: github.com/intenthub/intenthub/gateway
              desc: a service knows nothing of HTTP
          allow: [github.com/intenthub/intenthub/services/broker]
          list-mode: lax
        desk:
          files: ["**/services/desk/**"]
          deny: *services
          allow: [github.com/intenthub/intenthub/services/desk]
          list-mode: lax
        directory:
          files: ["**/services/directory/**"]
          deny: *services
          allow: [github.com/intenthub/intenthub/services/directory]
          list-mode: lax
        intent:
          files: ["**/services/intent/**"]
          deny: *services
          allow: [github.com/intenthub/intenthub/services/intent]
          list-mode: lax
        ledger:
          files: ["**/services/ledger/**"]
          deny: *services
          allow: [github.com/intenthub/intenthub/services/ledger]
          list-mode: lax
        limiter:
          files: ["**/services/limiter/**"]
          deny: *services
          allow: [github.com/intenthub/intenthub/services/limiter]
          list-mode: lax
        session:
          files: ["**/services/session/**"]
          deny: *services
          allow: [github.com/intenthub/intenthub/services/session]
          list-mode: lax
    funlen:
      lines: 70
      statements: 45
    gocognit:
      min-complexity: 25
    misspell:
      ignore-rules: [adres, operatora, dwie]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      - path: _test\.go$
        linters: [funlen, gosec]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/intenthub/intenthub]
