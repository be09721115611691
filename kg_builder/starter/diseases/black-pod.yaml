name: black pod
kind: disease
category: oomycete
hosts: [cocoa]
facts:
  description: Black pod is a Phytophthora rot of cocoa pods, worst in wet weather under heavy shade.
  symptoms:
    - Black pod begins as a brown patch that covers the cocoa pod within days, with a white bloom and a fishy smell.
    - Pods turn black and rot on the tree in wet weather, and the beans inside are spoilt.
    - A firm chocolate-brown lesion spreads from the tip or stalk of the pod, which later mummifies.
  treatment: To control black pod of cocoa, remove sick pods every week and bury them, thin the shade, prune and drain. Spray the pods with copper, or copper with metalaxyl, through the rains, following the label.
