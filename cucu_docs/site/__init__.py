"""The site: its pages and data as a pure function of an edition, and a thin MkDocs plugin."""

from .downloads import Pdf
from .edition import Edition
from .pages.contents import Site, navigation
from .rendering import Page

__all__ = ["Edition", "Page", "Pdf", "Site", "navigation"]
