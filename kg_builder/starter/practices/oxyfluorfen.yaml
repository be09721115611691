name: oxyfluorfen
kind: input
category: treatment
aliases: [oxyflurofen, oxygold]
facts:
  description: Oxyfluorfen is a contact and soil-acting herbicide for young broadleaf weeds and some grasses, used mostly in onion. Apply it to moist soil at the crop stage given, following the label; slight leaf spotting usually passes.
