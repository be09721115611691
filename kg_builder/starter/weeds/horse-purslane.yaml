name: horse purslane
kind: weed
category: broadleaf weed
scientific_name: Trianthema portulacastrum
aliases: [itsit, santhi, trianthema]
hosts: [cotton, maize, mung bean]
facts:
  description: Horse purslane (itsit, santhi) is a fleshy, creeping annual weed of summer and monsoon crops.
  symptoms: Horse purslane forms mats of reddish stems with rounded, fleshy leaves in unequal pairs and tiny pink flowers.
  treatment: To control itsit, irrigate before sowing and destroy the first flush, then apply pendimethalin in cotton and pulses or atrazine in maize, following the label. Hoe later flushes while small and carry them off, as they seed within weeks.
