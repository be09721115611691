name: pear rust
kind: disease
category: fungus
aliases: [pear trellis rust, european pear rust, rust]
hosts: [pear, juniper]
facts:
  description: Pear rust is a fungal disease that alternates between pears and junipers.
  symptoms:
    - Bright orange spots on pear leaves grow brown, horned swellings on the underside in late summer.
    - Leaves have vivid orange-red blotches with tiny black dots in the centre.
    - Juniper branches have swellings that put out orange jelly in wet spring weather.
  cause: Pear rust is caused by Gymnosporangium sabinae, whose spores blow from junipers in spring.
  prevention: Plant pears away from junipers, and cut swollen, infected branches out of junipers.
  treatment: Light pear rust needs no treatment; where it is severe, protect spring growth with a locally approved fungicide, following its label.
relations:
  caused_by: [Gymnosporangium sabinae]
