name: pbw 621
kind: crop
category: cereal
aliases: [wheat 621]
facts:
  description: {text: "PBW 621 is a bread wheat released for timely sown, irrigated land in Punjab, where it does well, yielding about 21 quintals per acre in around 158 days. Yellow rust now attacks it, so newer kinds such as PBW 725 or PBW 826 are safer.", conditions: [South Asia]}
relations:
  is_a: [wheat]
