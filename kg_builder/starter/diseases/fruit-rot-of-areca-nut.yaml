name: fruit rot of areca nut
kind: disease
category: oomycete
aliases: [koleroga, mahali, fruit rot]
hosts: [areca nut]
facts:
  description: Koleroga is a monsoon disease that rots and sheds areca nuts.
  symptoms:
    - Young nuts get water-soaked patches near the stalk, grow white mould and fall in large numbers.
    - Rotten, dark green nuts lie scattered under the palm during the monsoon, covered in white felt.
  cause: Koleroga is caused by Phytophthora meadii, spread by wind-blown rain.
  prevention: Before the monsoon, cover the bunches with polythene or protect them with a locally approved copper spray, following its label.
  treatment:
    - Collect and destroy fallen nuts and rotten bunches.
    - To control koleroga (mahali) in arecanut, spray the bunches with Bordeaux mixture and a sticker just before the monsoon and again about six weeks later, following the label. Covering bunches with polythene also works. Collect and burn fallen nuts.
relations:
  caused_by: [Phytophthora meadii]
  controlled_by: [copper fungicide, sanitation]
