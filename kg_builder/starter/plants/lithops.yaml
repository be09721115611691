name: lithops
kind: plant
category: houseplant
scientific_name: Lithops
aliases: [living stones]
facts:
  description: Lithops need several hours of direct sun and a mix that is about four fifths grit, as ordinary succulent soil stays too wet. Water only in spring and autumn when they wrinkle, and not at all while the old leaves are being replaced.
  origin: Lithops, or living stones, come from the deserts of Namibia and South Africa.
  symptoms: Lithops split open each year as a new pair of leaves absorbs the old. Do not water until the old pair is papery. Bursting or mushiness means too much water, and tall growth too little sun.
