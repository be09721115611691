name: buttercup
kind: weed
category: broadleaf weed
scientific_name: Ranunculus
facts:
  description: Buttercups are glossy yellow-flowered weeds of damp, overgrazed pasture and lawns.
  symptoms: Buttercups form patches of three-lobed leaves that stock graze around.
  control: Control buttercups by draining and liming the ground, resting and reseeding the grass, digging out runners, or spraying MCPA before flowering, following the label.
  toxicity: Fresh buttercups blister the mouths of horses, cattle, sheep and goats and cause drooling and colic, but taste so bitter that they are seldom eaten. They are harmless once dried in hay.
  uses: Buttercups give pollen to insects, cover bare soil and show where the ground is wet or compacted. Use the tops as mulch, or drown the roots in water for liquid feed. Do not eat them or feed them fresh to animals, as they are irritant.
