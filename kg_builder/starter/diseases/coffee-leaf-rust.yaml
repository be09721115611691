name: coffee leaf rust
kind: disease
category: fungus
aliases: [coffee rust, leaf rust, rust]
hosts: [coffee]
facts:
  description: Leaf rust is the most damaging disease of arabica coffee.
  symptoms:
    - Orange, powdery patches form under the leaves, with yellow spots above.
    - Leaves fall early.
    - Bare branches die back and the next crop is small.
    - Pale, oily dots enlarge into round yellow blotches with rusty dust beneath, starting on the lower branches.
  cause: Coffee leaf rust is caused by the fungus Hemileia vastatrix, spread by wind and rain.
  prevention: Grow resistant varieties, feed well and prune for airflow.
  treatment:
    - Protect the leaves before and during the rains with a locally approved fungicide, following its label.
    - To control leaf rust in arabica coffee, keep moderate shade, manure well and spray Bordeaux mixture before the monsoon and hexaconazole after it, following the label. Replant with a tolerant variety such as Chandragiri.
relations:
  caused_by: [Hemileia vastatrix]
  controlled_by: [resistant varieties, copper fungicide, pruning]
