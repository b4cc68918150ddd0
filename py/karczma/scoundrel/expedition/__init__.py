"""Five short dungeons in a row, played by the classic rules as a hero, boons and twists bend them."""
