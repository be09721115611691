name: black soil
kind: input
category: soil type
aliases: [black cotton soil, regur, vertisol, kali mitti]
facts:
  description: Black soil is a deep clay that holds much water, swells and turns sticky when wet and cracks when dry. The soil is usually rich in lime and potash but short of nitrogen, phosphorus and zinc.
  uses: Black soil suits cotton, soybean, sorghum, pigeon pea, gram, wheat and sugarcane. Sow monsoon crops on ridges or broad beds to avoid waterlogging, and till only when it crumbles.
