name: fallow
kind: practice
category: soil care
facts:
  description: Fallow is farmland left unsown for a season or more, to store moisture, regain fertility or break weed and pest cycles. An improved fallow is sown with legumes, which protect the soil and add nitrogen.
