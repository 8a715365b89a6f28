# Builds the chess engine the way OpenBench asks: make EXE=name [EVALFILE=network]

EXE ?= parlor-uci
CARGO_TARGET_DIR ?= target
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

export CARGO_TARGET_DIR
export PARLOR_CHESS_NETWORK := $(if $(EVALFILE),$(abspath $(EVALFILE)))

.PHONY: engine
engine:
	cargo build --release --locked --no-default-features --package parlor --bin parlor-uci
	cp "$(CARGO_TARGET_DIR)/release/parlor-uci$(SUFFIX)" "$(EXE:.exe=)$(SUFFIX)"
