"""What ports import where NumPy, SciPy and matplotlib have no plain equivalent of MATLAB's function."""

from importlib import import_module
from typing import Any

# Each module is imported on first use, so that `fprintf` costs neither SciPy nor matplotlib.
_NAMES = {
    "algebra": "backslash mpower mrdivide mtimes",
    "arithmetic": "argsort_descending columnwise first_axis is_true max_by_magnitude min_by_magnitude mod "
    "magnitudes order_by_magnitude range_end rem round_half_away std var",
    "escapes": "unescape",
    "growth": "append grow pad pad_rows",
    "sequences": "characters class_of codes isempty isequal labelled length numel only pick "
    "replace_at shared without",
    "shapes": "as_matrix call_or_index as_vector assign column_or_empty delete diag flatnonzero horzcat "
    "index row_or_empty vertcat",
    "delimited": "csvread dlmread",
    "displaying": "disp display set_format",
    "figures": "print_figure show",
    "loading": "load load_table",
    "minimising": "fminsearch fminunc",
    "number_text": "mat2str num2str str2double",
    "ode": "ode23 ode45",
    "options": "odeset optimset",
    "plots3d": "axes3d full_grid mesh plot3 scatter3 surf",
    "printing": "fprintf sprintf",
    "ranges": "colon",
    "scalar_solvers": "fminbnd fzero",
    "saving": "dlmwrite save",
    "scanning": "fscanf sscanf textscan",
    "streams": "fclose feof fgetl fgets fileread fopen frewind",
    "factorisations": "chol eig eigenvalues lu magic norm null orth real_only rref svd",
    "counting": "accumulate hist_counts histc mode moving_mean",
    "plots2d": "bar gscatter hist imagesc legend polar sample series spy",
    "colours": "gray hsv jet",
    "decorating": "colorbar restyle square_axes tick_labels with_handle zlabel",
    "interaction": "pause str2num tic toc",
    "texts": "as_text occurrences strcat strrep strsplit strtok",
    "whole_numbers": "combinations factor isprime permutations primes",
    "curves": "conv correlation_p deconv interp1 interp2 pieces polyfit polyval_error ppval",
    "sets": "locate row_order",
    "equations": "fsolve",
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
