name: hemlock woolly adelgid
kind: pest
category: insect
scientific_name: Adelges tsugae
hosts: [hemlock tree]
facts:
  description: Hemlock woolly adelgid is a tiny sap-sucking insect that kills eastern hemlocks within several years.
  symptoms:
    - Hemlock woolly adelgid shows as small white woolly balls at the bases of the needles, with greying, thinning foliage.
    - Tufts like the tips of cotton buds line the undersides of twigs, and needles drop.
  control: Spray small hemlocks thoroughly with horticultural oil in autumn, following the label. Large trees need a systemic treatment from an arborist, which protects them for several years.
