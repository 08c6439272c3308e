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
          files: ["**/internal/**"]
          deny:
            - &no-service
              pkg: github.com/intenthub/intenthub/services
              desc: reach a service through its proto
            - &no-gateway
              pkg: github.com/intenthub/intenthub/gateway
              desc: only cmd builds on the gateway
            - &no-cmd
              pkg: github.com/intenthub/intenthub/cmd
              desc: cmd wires the rest together, and nothing builds on it
        # The domain is plain Go. It may import only what is listed here, and does no I/O.
        domain:
          files: ["**/internal/domain/**", "!$test"]
          list-mode: strict
          allow:
            - bytes$
            - cmp$
            - container/
            - embed$
            - errors$
            - fmt$
            - hash/
            - io$
            - io/fs$
            - iter$
            - maps$
            - math
            - net/mail$ # for its parser of addresses
            - net/url$ # for its escapes
            - path$
            - reflect$
            - regexp$
            - slices$
            - sort$
            - strconv$
            - strings$
            - sync
            - time
            - unicode
            - unique$
            - github.com/cespare/xxhash/v2
            - github.com/intenthub/intenthub/internal/domain/
            - github.com/intenthub/intenthub/proto/intenthub/market/v1
            - github.com/nyaruka/phonenumbers
            - github.com/tidwall/btree
            - go.yaml.in/yaml/v3
            - golang.org/x/text/
            - google.golang.org/protobuf/proto$
        platform:
          files: ["**/internal/platform/**"]
          list-mode: lax
          deny:
            - pkg: github.com/intenthub/intenthub/internal
              desc: the platform knows no market, and builds only on itself
          allow: [github.com/intenthub/intenthub/internal/platform]
        # market/v1 declares the options that every proto uses.
        platform-protos:
          files: ["**/internal/platform/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/intenthub/intenthub/proto
              desc: the platform calls no service of the market
          allow:
            - github.com/intenthub/intenthub/proto/intenthub/limiter/v1
            - github.com/intenthub/intenthub/proto/intenthub/market/v1
            - github.com/intenthub/intenthub/proto/intenthub/outbox/v1
        gateway:
          files: ["**/gateway/**", "!$test"]
          deny: [*no-service, *no-cmd]
        broker:
          files: ["**/services/broker/**"]
          deny: &services [*no-service, *no-gateway, *no-cmd]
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
        waiting:
          files: ["**/services/waiting/**"]
          deny: *services
          allow: [github.com/intenthub/intenthub/services/waiting]
          list-mode: lax
    funlen:
      lines: 70
      statements: 45
    gocognit:
      min-complexity: 25
    misspell:
      ignore-rules: [adres, operatora, dwie, nowe]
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
