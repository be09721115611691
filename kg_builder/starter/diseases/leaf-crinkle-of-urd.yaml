name: leaf crinkle of urd
kind: disease
category: virus
hosts: [black gram, mung bean]
facts:
  description: Leaf crinkle is a seed-borne virus disease of black gram and mung bean.
  symptoms: Leaves are enlarged, thick and deeply wrinkled but stay green, and flower clusters are bushy with few pods.
  treatment: Pull out affected plants early and sow seed from a healthy crop.
