name: wool
kind: practice
category: post-harvest
aliases: [wool processing]
facts:
  description:
    - "Wool is made into cloth by shearing, sorting, washing out the grease (scouring), carding, spinning and weaving or knitting. It is graded by fibre thickness in microns: fine wool goes into clothing and coarse wool into carpets."
    - A sheep gives about 2–5 kg of wool a year, and Merinos more. The fleece is shorn in spring, which does not hurt, then scoured, carded and spun. China and Australia produce the most.
