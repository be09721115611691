name: ziram
kind: input
category: treatment
aliases: [ziam, cuman l]
facts:
  description: Ziram is a contact fungicide against leaf spots, early blight, anthracnose and scab. To use it, spray both sides of the leaves at the first signs and repeat in wet weather, following the label. Wear eye protection, and do not mix it with copper or lime.
