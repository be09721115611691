name: common rust of maize
kind: disease
category: fungus
aliases: [common rust, corn rust, maize rust, rust]
hosts: [maize]
facts:
  description: Common rust is a fungal leaf disease of maize and sweet corn in cool, humid weather.
  symptoms:
    - Powdery, cinnamon-brown pustules are scattered on both sides of the leaves.
    - The pustules turn black late in the season.
    - Badly rusted leaves yellow and dry.
    - The first signs are tiny yellow flecks, often in a band across the leaf.
    - The oval to elongated pustules burst through the leaf skin (epidermis) and may also form on sheaths and husks.
  cause: Common rust of maize is caused by the wind-borne fungus Puccinia sorghi.
  prevention: Grow resistant hybrids and sow early.
  treatment:
    - Common rust seldom needs treatment, but if it builds up before tasselling spray a locally approved fungicide, following its label.
    - To control rust in maize, spray mancozeb, tebuconazole or azoxystrobin plus difenoconazole if the brown pustules appear before tasselling, following the label. Rust that comes after grain filling needs no spray.
relations:
  caused_by: [Puccinia sorghi]
  controlled_by: [resistant varieties]
