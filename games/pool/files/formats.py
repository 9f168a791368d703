from games.pool.files.schema import PoolCharacterFile
from sheets.files.formats import CharacterFormat

FORMAT = CharacterFormat(PoolCharacterFile)
