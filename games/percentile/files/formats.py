"""The files that an Operative can come from."""

from games.percentile.files.draft import STAT_SPELLINGS
from games.percentile.files.foundry.actor import read_actors
from games.percentile.files.pdf import read_pdf
from games.percentile.files.schema import OperativeFile
from games.percentile.files.statblock.reader import read_stat_blocks
from sheets.files.formats import CharacterFormat

FORMAT = CharacterFormat(
    OperativeFile,
    spellings={"stats": STAT_SPELLINGS, "features": STAT_SPELLINGS},
    read_pdf=read_pdf,
    read_json=read_actors,
    read_text=read_stat_blocks,
)
