version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nilerr, predeclared, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, colors, center, gray, license, dialog, program, analyze, serialize, normalize]
    staticcheck:
      # Messages are sentences for people, and some begin with a name such as JPS.
      checks: [all, -ST1005, -QF1001]
    revive:
      rules:
        - name: package-comments
        - name: indent-error-flow
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
        - name: receiver-naming
        - name: error-naming
        - name: context-as-argument
  exclusions:
    presets: [std-error-handling]
    rules:
      # A package's own tests may import it with a dot.
      - { path: _test\.go, text: ST1001 }
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
