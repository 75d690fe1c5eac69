"""PyYAML's parser: the one in C if it is there, and else the one in Python, made to agree."""

import yaml


class PythonLoader(yaml.SafeLoader):
    in_bare_text = False

    def peek(self, index: int = 0) -> str:
        """What the scanner takes a character for. The text that it keeps is not changed."""
        character: str = super().peek(index)
        if character == "\t" and (self.flow_level or not self.allow_simple_key):
            return " "  # It cannot be indentation here.
        return "x" if character == "?" and self.in_bare_text else character

    def scan_plain(self) -> yaml.ScalarToken:
        self.in_bare_text = True
        token: yaml.ScalarToken = super().scan_plain()
        self.in_bare_text = False
        return token

    def scan_flow_scalar(self, style: str) -> yaml.ScalarToken:
        start = self.get_mark()
        try:
            token: yaml.ScalarToken = super().scan_flow_scalar(style)
            token.value.encode()  # Half of a surrogate pair is no character either.
        except (ValueError, OverflowError):
            problem = "found invalid Unicode character escape code"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=start) from None
        return token


Loader = getattr(yaml, "CSafeLoader", PythonLoader)
