name: Shamo
kind: livestock
category: poultry
facts:
  description: The Shamo is a tall, upright, muscular Japanese game chicken. It is tame with people but fights other birds, so cocks must be housed apart. Hens lay few eggs and sit well, and the birds mature slowly and need shelter from cold.
relations:
  is_a: [chicken]
