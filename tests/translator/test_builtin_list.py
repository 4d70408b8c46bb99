from pathlib import Path

from linreg_port.translator.catalogue import catalogue


def test_the_documented_builtins_are_the_supported_ones():
    page = Path(__file__).parents[2] / "docs" / "builtins.md"
    assert page.read_text("utf-8") == catalogue(), (
        "run: python -m linreg_port.translator.catalogue > docs/builtins.md"
    )
