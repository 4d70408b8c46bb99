"""Eigenvalues and factorisations."""

import re

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import (
    as_float,
    from_2d,
)
from linreg_port.translator.facts import (
    FLOAT,
    INT,
    MANY,
    Dim,
    Type,
    is_exact,
    surest,
)
from linreg_port.translator.rules.linear_algebra import inexact, matrix_of
from linreg_port.translator.values import Value, listed, unpackable


def _looks_symmetric(call: Call, matrix: Value) -> bool:
    """Choose between two safe translations of ``eig``, by how the file computes `matrix`.

    Either all that follows allows for complex numbers, or it reads more simply and the port stops at one.
    """
    if not matrix.code.isidentifier():
        return bool(re.fullmatch(r"np\.cov\([^()]*\)|(\w+)\.T @ \1|(\w+) @ \2\.T", matrix.code))
    formulas = re.findall(rf"\b{matrix.code}\s*=([^=;\n]+)", call.frame.source.text)
    gram = r"\b(cov|corrcoef)\s*\(|\b(\w+)'\s*\*\s*\2\b|\b(\w+)\s*\*\s*\3'"
    return bool(formulas) and all(
        re.search(gram, each) and not re.search(r"inv|\\", each) for each in formulas
    )


@rule("eig")
def eig(call: Call, a: Value, b: Value | None = None) -> Value:
    a, rows, columns = matrix_of(call, a)
    size, is_complex = surest([rows, columns]), a.type.kind == "complex" or not _looks_symmetric(call, a) or b
    known = Type("complex" if is_complex else "float", (size, size))
    arguments = listed([a, b and matrix_of(call, _numeric(call, b))[0], None if is_complex else "real=True"])
    if call.outputs < 2:
        return Value(f"matlab.eigenvalues({arguments})", known.resized(size, 1))
    return unpackable(f"matlab.eig({arguments})", known, known)


def _numeric(call: Call, value: Value) -> Value:
    if not value.type.is_number:
        raise call.refuse("with an option")
    return value


def _kept(call: Call, rows: Dim, columns: Dim, option: Value | None) -> Dim:
    """Return the shorter side, to which the `option` of ``svd`` and ``qr`` cuts the factors."""
    if option and option.type.constant != 0 and option.type.text not in ("econ", "0"):
        raise call.refuse("with this option")
    return min(rows or 0, columns or 0) if is_exact(rows) and is_exact(columns) else rows and columns and MANY


@rule("svd")
def svd(call: Call, a: Value, economy: Value | None = None) -> Value:
    a, rows, columns = matrix_of(call, a)
    shorter, known = _kept(call, rows, columns, economy), inexact(a)
    if call.outputs < 2:
        return Value(f"np.linalg.svdvals({a})", FLOAT.but(low=0).resized(shorter, 1))
    left, right = (shorter, shorter) if economy else (rows, columns)
    return unpackable(
        f"matlab.svd({listed([a, economy and 'economy=True'])})",
        known.resized(rows, left),
        FLOAT.but(low=0).resized(left, right),
        known.resized(columns, right),
    )


@rule("qr")
def qr(call: Call, a: Value, economy: Value | None = None) -> Value:
    a, rows, columns = matrix_of(call, a)
    inner = _kept(call, rows, columns, economy) if economy else rows
    code = f"np.linalg.qr({a})" if economy else f'np.linalg.qr({a}, mode="complete")'
    factors = inexact(a).resized(rows, inner), inexact(a).resized(inner, columns)
    return unpackable(code, *factors) if call.outputs > 1 else Value(f"{code}.R", factors[1])


@rule("lu")
def lu(call: Call, a: Value) -> Value:
    a, rows, columns = matrix_of(call, a)
    inner = _kept(call, rows, columns, None)
    factors = inexact(a).resized(rows, inner), inexact(a).resized(inner, columns)
    if call.outputs < 2:
        return Value(f"scipy.linalg.lu_factor({a})[0]", inexact(a).resized(rows, columns))
    if call.outputs == 2:
        return unpackable(f"scipy.linalg.lu({a}, permute_l=True)", *factors)
    return unpackable(f"matlab.lu({a})", *factors, FLOAT.resized(rows, rows))


@rule("chol")
def chol(call: Call, a: Value, half: Value | None = None) -> Value:
    known = inexact(a).resized(*a.type.shape)
    a, is_lower = matrix_of(call, a)[0], half is not None and call.option(half).lower() == "lower"
    if call.outputs < 2:
        return from_2d(f"np.linalg.cholesky({listed([a, None if is_lower else 'upper=True'])})", known)
    if is_lower:
        raise call.refuse("with lower and two outputs")
    return unpackable(f"matlab.chol({a})", known.resized(None, None), INT.but(low=0))


@rule("null orth")
def basis(call: Call, a: Value) -> Value:
    a, rows, columns = matrix_of(call, a)
    return Value(
        f"matlab.{call.name}({a})", inexact(a).resized(columns if call.name == "null" else rows, None)
    )


@rule("rref")
def rref(call: Call, a: Value) -> Value:
    a, rows, columns = matrix_of(call, a)
    return unpackable(f"matlab.rref({a})", inexact(a).resized(rows, columns), Type("int", (1, None), 1))


@rule("hess schur")
def reduction(call: Call, a: Value) -> Value:
    a = matrix_of(call, as_float(a))[0]
    known = inexact(a).resized(*a.type.shape)
    code = (
        f"scipy.linalg.schur({a})" if call.name == "schur" else f"scipy.linalg.hessenberg({a}, calc_q=True)"
    )
    return unpackable(f"{code}[::-1]", known, known) if call.outputs > 1 else Value(f"{code}[0]", known)
