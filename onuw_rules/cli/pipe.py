"""Serve games as JSON-RPC 2.0 on standard input and output, one message a line."""

import argparse
import sys

from onuw_rules.adapters.pipe import serve
from onuw_rules.cli.common import add_rules_arguments, load_rules
from onuw_rules.cli.streams import standard_input


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    serve(load_rules(args), standard_input().buffer, sys.stdout.buffer)
