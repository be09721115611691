name: stemphylium blight
kind: disease
category: fungus
hosts: [onion, garlic, leek, shallot]
facts:
  description: Stemphylium blight is a common leaf disease of onion and garlic in warm, humid weather.
  symptoms:
    - Stemphylium blight starts as small yellow-orange streaks on one side of the leaf, which lengthen, darken and dry the leaf from the tip.
    - Long, spindle-shaped tan lesions turn olive-black with spores and merge, so that the tops look burnt.
  treatment: To control Stemphylium blight in onion or garlic, avoid crowding and excess nitrogen, control thrips and spray mancozeb, alternating with tebuconazole or azoxystrobin, with a sticker, following the label.
