"""A stand-in for matplotlib that draws bar plots. The page does the drawing."""

import sys
from types import ModuleType

from . import pyplot
from ._lacking import ignore, lacking_in

use = rc = ignore
rcParams: dict[str, object] = {}
__getattr__ = lacking_in('matplotlib')

# Importing one of these must work, so that only a call into it is reported.
for _name in 'animation axes cm colors figure gridspec lines patches style ticker'.split():
    _module = sys.modules[f'matplotlib.{_name}'] = ModuleType(f'matplotlib.{_name}')
    _module.__getattr__ = lacking_in(_module.__name__)
