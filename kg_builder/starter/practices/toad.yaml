name: toad
kind: input
category: beneficial
facts:
  description: Toads and frogs eat slugs and insects and do plants no harm, even when they burrow into a pot. Attract them with damp shade, a shallow pond and no pesticides. Keep dogs from mouthing toads, whose skin is toxic.
