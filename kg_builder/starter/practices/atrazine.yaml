name: atrazine
kind: input
category: treatment
aliases: [atrataf]
facts:
  description: Atrazine is a soil-acting herbicide for annual weeds in maize, sorghum, bajra and sugarcane. Some countries ban it because it reaches groundwater.
  uses: Spray atrazine on moist soil within two or three days of sowing, following the label. Do not use it where pulses, oilseeds or vegetables are intercropped.
