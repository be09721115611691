name: onion neck rot
kind: disease
category: fungus
hosts: [onion, shallot, garlic]
facts:
  description: Neck rot is a Botrytis rot of stored onions.
  symptoms:
    - Stored bulbs turn soft and brown from the neck down, with grey mould and black crusts.
    - A cut onion has scales that look cooked at the top, though it seemed sound at harvest.
  treatment: Discard soft bulbs. Avoid late nitrogen, cure until the necks are dry, and store cool and airy.
