version: 2
project_name: bestmove

before:
  hooks:
    - sh .ci/extras .extras

builds:
  - main: ./cmd/bestmove
    env: [CGO_ENABLED=0]
    flags: [-trimpath, "-pgo={{ if .IsSnapshot }}off{{ else }}auto{{ end }}"] # guided builds are slow
    ldflags: ["-s -w -X example.com/bestmove/internal/app/cli.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

archives:
  - name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - NOTICE
      - README.md
      - docs
      - examples
      - { src: .extras/completions, dst: completions }
      - { src: .extras/licences, dst: licences }
  - id: site
    meta: true
    name_template: "{{ .ProjectName }}_{{ .Version }}_site"
    formats: [zip]
    files:
      - { src: .extras/site, dst: . }
      - { src: .extras/licences, dst: licences }

changelog:
  disable: true
