name: beaver
kind: pest
category: mammal
scientific_name: Castor
facts:
  description: Beavers are large rodents that eat bark and dam streams.
  symptoms: Beavers fell waterside trees, leaving pointed stumps, and flood low ground.
  control: Protect trees from beavers with a cylinder of heavy welded wire 1.2 m high. A pipe through the dam can limit flooding. Removing dams or animals usually needs a permit.
