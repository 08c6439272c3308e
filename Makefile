# `make run` and `make test` need only Go. The other targets install their tools into bin/.

BUF := bin/buf-v1.75.0
LINT := bin/golangci-lint-v2.15.0
SKIPS := $(CURDIR)/bin/skipped-tests

.PHONY: build run test bench generate lint

build:
	go build -o bin/intenthub ./cmd/intenthub

run: build
	bin/intenthub serve --demo

test:
	@mkdir -p bin && rm -f "$(SKIPS)"
	TEST_SKIPS="$(SKIPS)" go test -count=1 -timeout 8m $(TESTFLAGS) ./... ./tools/...
	@if [ -f "$(SKIPS)" ]; then echo; echo "Left out, because a program is not installed:"; sort -u "$(SKIPS)"; fi

bench:
	go test -run '^$$' -bench . -benchtime 1x ./test
	cd test/peers && GOWORK=off go test -run '^$$' -bench . -benchtime 1x

generate: $(BUF)
	$(BUF) format --write --path proto/intenthub
	$(BUF) generate
	$(BUF) build --path proto/intenthub --exclude-imports --as-file-descriptor-set -o gateway/schema/protos.binpb
	go test -count=1 ./cmd/intenthub -run TestTheManual -update

lint: $(BUF) $(LINT)
	$(BUF) lint
	go vet ./... ./tools/...
	$(LINT) run ./... ./tools/...
	cd test/peers && GOWORK=off ../../$(LINT) run

$(BUF):
	GOBIN="$(CURDIR)/bin" go install github.com/bufbuild/buf/cmd/$(subst -v,@v,$(@F))
	mv bin/buf $@

$(LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/$(subst -v,@v,$(@F))
	mv bin/golangci-lint $@
