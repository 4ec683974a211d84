"""The parts that screens are made of. Data comes down through `show`, and messages go up."""
