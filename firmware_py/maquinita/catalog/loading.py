from maquinita.catalog import load_file

__all__ = ["load_file"]
