"""Reading and writing users' files, and reporting what is wrong with them.

Nothing here knows the game, and nothing imports a library other than attrs.
"""

from ruina_sim.files.console import command_line
from ruina_sim.files.decoding import decode, read_bytes, read_text
from ruina_sim.files.documents import parse_document, read_document
from ruina_sim.files.lists import comma_separated, whole_range
from ruina_sim.files.names import fold, nearest, tidy
from ruina_sim.files.outputs import Outputs
from ruina_sim.files.problems import InputError, Problem
from ruina_sim.files.shell import shell_command
from ruina_sim.files.structuring import Place, keyword, structure
from ruina_sim.files.text import csv_safe, csv_text, quote, terminal_safe
from ruina_sim.files.toml import spell
from ruina_sim.files.writing import whole_file, write_folder, write_text

__all__ = [
    "InputError",
    "Outputs",
    "Place",
    "Problem",
    "comma_separated",
    "command_line",
    "csv_safe",
    "csv_text",
    "decode",
    "fold",
    "keyword",
    "nearest",
    "parse_document",
    "quote",
    "read_bytes",
    "read_document",
    "read_text",
    "shell_command",
    "spell",
    "structure",
    "terminal_safe",
    "tidy",
    "whole_file",
    "whole_range",
    "write_folder",
    "write_text",
]
