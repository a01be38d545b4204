<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>14</height>
  <width>14</width>
  <stageParams>
   <maxWeakCount>25</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>4</maxWeakCount>
    <stageThreshold>-1.9966143</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.030848708 0 -1 1 0.0049224887 -2 -3 2 0.06044601</internalNodes>
      <leafValues>-1.3696498 0.5363129 1.8121511 -0.37918216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.007793921 0 -1 4 -0.06840431 -2 -3 5 -0.011374056</internalNodes>
      <leafValues>-0.96291244 1.0624726 0.56744766 -0.9465299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.005934327 0 -1 7 0.05807984 -2 -3 8 -0.12987123</internalNodes>
      <leafValues>-0.8857356 0.6575113 0.9117378 -1.3271533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.9819396 0 -1 10 -0.038462117 -2 -3 11 0.0021369234</internalNodes>
      <leafValues>-8.3074045 -1.385219 -0.3086765 0.68563664</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>8</maxWeakCount>
    <stageThreshold>-2.3398788</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 12 0.035788022 0 -1 13 0.012537637 -2 -3 14 0.042630628</internalNodes>
      <leafValues>-1.1154684 0.37815127 1.8119477 -0.17190775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.015040665 0 -1 16 -0.05577848 -2 -3 17 -0.0006744987</internalNodes>
      <leafValues>1.0433606 -1.7865943 0.32406062 -0.9099754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.01194254 0 -1 19 -0.0023998003 -2 -3 20 0.011509845</internalNodes>
      <leafValues>1.0574965 -0.15851271 -1.0655568 0.26839927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.015451526 0 -1 22 -0.0006807727 -2 -3 23 -0.14611122</internalNodes>
      <leafValues>0.1744248 -0.88624966 -2.3161294 0.82573974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0021406477 0 -1 25 0.00501832 -2 -3 26 -0.04927758</internalNodes>
      <leafValues>-1.027348 0.4839251 -1.080346 0.5492641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01680216 0 -1 28 0.0031196594 -2 -3 29 -0.015744653</internalNodes>
      <leafValues>-0.74619406 0.26602322 1.1507831 0.086274736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0029407674 0 -1 31 -0.0008592257 -2 -3 32 0.1421631</internalNodes>
      <leafValues>0.2632212 -0.64392066 0.65339243 -1.5998456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0006323835 0 -1 34 0.0010690994 -2 -3 35 0.326254</internalNodes>
      <leafValues>-0.6987871 0.26302585 0.5809224 -1.8397825</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>12</maxWeakCount>
    <stageThreshold>-2.4714255</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 36 -0.040494535 0 -1 37 0.029148983 -2 -3 38 -0.00459091</internalNodes>
      <leafValues>-0.12688822 1.7536793 0.65799737 -0.77799606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0038622245 0 -1 40 0.0022850786 -2 -3 41 0.003995275</internalNodes>
      <leafValues>-0.45562053 0.90631026 -1.3188064 -0.1188807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0150982905 0 -1 43 -0.017904539 -2 -3 44 -0.011459615</internalNodes>
      <leafValues>0.4786717 -0.7982039 -0.30521896 0.99158835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.008656815 0 -1 46 0.0023727133 -2 -3 47 -0.70626557</internalNodes>
      <leafValues>-1.1023086 0.005276308 -1.6031891 0.7065239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.019115787 0 -1 49 -0.035426486 -2 -3 50 -0.028044198</internalNodes>
      <leafValues>0.44580805 -0.6584704 0.7128281 -1.1178164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0012237679 0 -1 52 0.003804233 -2 -3 53 0.006321967</internalNodes>
      <leafValues>-0.26420087 0.8040188 -0.9212896 -0.004851158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.05129569 0 -1 55 -0.053574637 -2 -3 56 -0.004061928</internalNodes>
      <leafValues>0.41572595 -1.7137164 0.58729273 -0.1577163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0009560513 0 -1 58 0.0041636713 -2 -3 59 0.0024891086</internalNodes>
      <leafValues>0.56432045 -0.7016015 -0.73114574 0.3054571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.008263079 0 -1 61 0.009082545 -2 -3 62 -0.00063260226</internalNodes>
      <leafValues>-0.8304962 0.15363362 0.6456885 -0.33310482</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.081990935 0 -1 64 0.020232795 -2 -3 21 0.01550192</internalNodes>
      <leafValues>0.009010991 1.8281542 -0.4224678 0.4006461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.2166507 0 -1 66 -0.0032641245 -2 -3 67 -0.0003075545</internalNodes>
      <leafValues>0.85857004 -1.8291692 0.45331243 -0.259746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 0.00268209 0 -1 69 -0.0025888616 -2 -3 70 -0.0075426204</internalNodes>
      <leafValues>0.087223195 -0.7126904 -1.2711014 0.50306576</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>13</maxWeakCount>
    <stageThreshold>-2.092284</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 71 -0.03541115 0 -1 72 -0.008219332 -2 -3 73 0.0040441705</internalNodes>
      <leafValues>1.6607143 0.09368636 -0.8484076 0.48369566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 0.004872796 0 -1 75 0.007932715 -2 -3 76 -0.0017241436</internalNodes>
      <leafValues>-0.92557186 0.52850914 1.0933536 -0.37424308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.01459158 0 -1 78 0.017140009 -2 -3 79 0.003407396</internalNodes>
      <leafValues>0.0034842277 1.1304715 -1.1104916 0.048678197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.004683149 0 -1 81 0.002103934 -2 -3 82 -0.0028900006</internalNodes>
      <leafValues>-1.092689 -0.044130206 -0.7058053 0.75793827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.0018178909 0 -1 84 -0.0048945337 -2 -3 85 -0.008797403</internalNodes>
      <leafValues>0.7484308 -0.2713829 0.24491145 -0.86097336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.19143724 0 -1 87 0.037788972 -2 -3 88 -0.002373878</internalNodes>
      <leafValues>-2.336041 0.0060579786 0.4960763 -0.27410465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.0010923762 0 -1 54 -0.008266972 -2 -3 90 0.002662208</internalNodes>
      <leafValues>0.60445017 -1.6677171 -0.587293 0.38007256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 91 -0.001199953 0 -1 92 -0.056865457 -2 -3 93 0.023616498</internalNodes>
      <leafValues>0.87915325 -0.020341394 -0.95287144 -0.003201388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 94 0.008885301 0 -1 95 0.011751759 -2 -3 96 -0.110970736</internalNodes>
      <leafValues>-0.7349785 0.15274087 -1.1797627 0.54994977</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.016008195 0 -1 98 -0.029090133 -2 -3 99 0.0007156099</internalNodes>
      <leafValues>1.2265023 -1.9364835 -0.27603775 0.4853887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.09468669 0 -1 101 0.0032377096 -2 -3 102 0.018129664</internalNodes>
      <leafValues>-1.0807261 -0.0050278064 0.2787699 -2.5911827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 -0.0030698522 0 -1 104 0.14500141 -2 -3 105 -0.17692032</internalNodes>
      <leafValues>-1.2517697 0.9974496 0.95715207 -0.03666386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00037726335 0 -1 107 -0.02991032 -2 -3 108 -0.10675021</internalNodes>
      <leafValues>0.40901372 -0.6443432 -1.0644397 0.37448335</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>15</maxWeakCount>
    <stageThreshold>-2.017101</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 71 -0.06332024 0 -1 109 0.03715457 -2 -3 110 0.019763442</internalNodes>
      <leafValues>1.6519628 -0.25 -0.40627724 0.78450364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 0.048290953 0 -1 112 -0.14868318 -2 -3 113 -0.004293584</internalNodes>
      <leafValues>-2.8457243 -0.5228894 0.9787715 -0.16681544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.010969284 0 -1 114 0.0046200706 -2 -3 115 -0.049713954</internalNodes>
      <leafValues>-0.97999346 0.048973646 0.9403937 -0.15739743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 -0.0026081614 0 -1 117 6.8129375e-05 -2 -3 118 -0.004921584</internalNodes>
      <leafValues>0.8275039 -0.21327578 0.13382955 -0.9192577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.014434971 0 -1 120 -0.03268429 -2 -3 121 0.14614975</internalNodes>
      <leafValues>-0.80813605 0.61949426 -0.7229925 0.5204917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.01817067 0 -1 123 -0.013541452 -2 -3 124 -0.0010162891</internalNodes>
      <leafValues>1.3561848 0.28624862 0.21994326 -0.7001598</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.010253328 0 -1 126 -0.0016944599 -2 -3 127 0.0033858153</internalNodes>
      <leafValues>0.2748705 -0.5774988 -0.41243318 0.78915936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0061171427 0 -1 129 -0.0068835653 -2 -3 130 0.004249596</internalNodes>
      <leafValues>0.36111793 -0.7579839 -0.14918132 0.7481291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.0047651622 0 -1 132 0.00034666102 -2 -3 133 -0.03136581</internalNodes>
      <leafValues>-0.88662595 0.04280712 -0.7116564 0.7285695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.13936873 0 -1 135 -0.14286831 -2 -3 136 0.0021352044</internalNodes>
      <leafValues>-0.7646396 1.1141641 -0.42377838 0.33951065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0007948134 0 -1 138 0.0027440125 -2 -3 139 0.029802933</internalNodes>
      <leafValues>-0.61263764 0.2140391 0.5205015 -0.7670729</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.4518298 0 -1 141 -0.07822453 -2 -3 142 0.0030539432</internalNodes>
      <leafValues>0.4413074 -0.37233537 -0.044616606 1.2045168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.00030780077 0 -1 144 -0.012645796 -2 -3 145 -0.010137467</internalNodes>
      <leafValues>0.29030806 -0.89248866 0.9471864 0.058401518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.25735015 0 -1 147 -0.03909072 -2 -3 148 0.019429903</internalNodes>
      <leafValues>2.0099947 -2.0860946 0.11867239 -1.1847302</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.006063438 0 -1 150 0.011345765 -2 -3 151 -0.1407456</internalNodes>
      <leafValues>-0.038019963 0.83219904 1.2190915 -1.6022137</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>15</maxWeakCount>
    <stageThreshold>-1.7444919</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 152 -0.020421369 0 -1 153 0.0034738658 -2 -3 154 -0.011400702</internalNodes>
      <leafValues>0.5838509 1.7282296 0.482091 -0.7757774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.006583873 0 -1 0 0.06620778 -2 -3 156 0.008641458</internalNodes>
      <leafValues>-0.17275563 0.91051376 -1.144739 0.11204365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 -0.015413609 0 -1 158 0.10267597 -2 -3 159 0.004293237</internalNodes>
      <leafValues>0.82336 -0.79642004 -0.8957813 0.08912978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 0.014937257 0 -1 161 -0.0859036 -2 -3 162 0.06201811</internalNodes>
      <leafValues>-1.42322 0.36236858 -1.234361 0.33232313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.072064966 0 -1 164 -0.001125807 -2 -3 165 -0.005180093</internalNodes>
      <leafValues>0.1728854 -0.9510991 -1.6835569 0.6503857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 0.019080473 0 -1 167 0.0006211471 -2 -3 168 -0.049568348</internalNodes>
      <leafValues>-0.78510743 0.014686813 -1.1548555 0.55394006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0045369673 0 -1 170 -0.070874915 -2 -3 171 -0.0076280604</internalNodes>
      <leafValues>0.49692857 -1.9159564 0.23690605 -0.6815214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0010069072 0 -1 173 -0.0017433572 -2 -3 174 0.0013631624</internalNodes>
      <leafValues>0.019861635 -0.7768558 0.75701594 -0.14943673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.007103334 0 -1 176 -0.2563827 -2 -3 84 -0.0025474299</internalNodes>
      <leafValues>-8.978082 -1.5451931 0.3459808 -0.40284008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.079090446 0 -1 178 -0.04281184 -2 -3 179 -0.0064354115</internalNodes>
      <leafValues>0.5463764 -2.3755796 0.32893324 -0.31706718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 180 -0.009538855 0 -1 181 -0.53546035 -2 -3 182 -0.00032023428</internalNodes>
      <leafValues>8.155932 -2.1862082 0.38065517 -0.24373692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 183 -0.08125202 0 -1 184 0.023232035 -2 -3 185 -0.102693826</internalNodes>
      <leafValues>-1.519356 0.6154383 1.4174651 0.011786193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 186 0.0017784758 0 -1 148 0.021611586 -2 -3 187 0.004662988</internalNodes>
      <leafValues>-0.26973096 -2.4711535 0.35093907 -1.2652173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -1.0581026 0 -1 189 -0.045766607 -2 -3 190 -0.07574381</internalNodes>
      <leafValues>0.9359329 -0.66232747 0.26317713 -1.4051892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.14979365 0 -1 192 -0.02628697 -2 -3 193 6.486508e-05</internalNodes>
      <leafValues>1.1730378 -0.16277896 -0.25430182 1.524659</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>17</maxWeakCount>
    <stageThreshold>-1.5691274</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 194 0.0028662556 0 -1 195 0.002710463 -2 -3 196 0.06700915</internalNodes>
      <leafValues>-0.2698283 1.0650264 0.36337626 1.6613853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.011310238 0 -1 197 -0.0115298685 -2 -3 198 -0.03658615</internalNodes>
      <leafValues>-0.04432995 -1.1241858 0.91041607 -0.2897832</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 0.026876133 0 -1 200 -0.0017691678 -2 -3 92 -0.025300857</internalNodes>
      <leafValues>0.058373436 -0.7995997 1.0302739 0.074705146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.011630921 0 -1 202 -0.005761279 -2 -3 203 0.008969104</internalNodes>
      <leafValues>0.20662092 -0.70064765 1.0290368 -0.9478269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.017485224 0 -1 205 0.043607064 -2 -3 206 0.1901725</internalNodes>
      <leafValues>-1.5650781 0.55533963 0.2933178 -0.9893565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.39323884 0 -1 208 0.01766564 -2 -3 5 -0.011396809</internalNodes>
      <leafValues>-2.051289 -6.0389047 0.5112971 -0.25377792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.0031025363 0 -1 210 -0.007089327 -2 -3 211 0.0011433732</internalNodes>
      <leafValues>0.22332318 -0.6129183 -0.17695147 0.7011016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.00093271944 0 -1 213 -0.016907219 -2 -3 214 -0.2041922</internalNodes>
      <leafValues>-0.7834212 0.44870254 1.5642314 -0.48880222</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.000707855 0 -1 216 0.095902845 -2 -3 217 -0.074357525</internalNodes>
      <leafValues>-0.1963437 -2.1129215 0.46817502 -1.2623947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.004390667 0 -1 103 0.00628001 -2 -3 219 -0.00045658054</internalNodes>
      <leafValues>0.14476135 -1.4486737 -0.34036002 -1.9692599</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.010499994 0 -1 221 -0.0015546842 -2 -3 222 -0.07977536</internalNodes>
      <leafValues>0.5142295 -0.29751807 -1.0736347 -0.047396388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.009535667 0 -1 224 -0.00063852675 -2 -3 225 0.0083189625</internalNodes>
      <leafValues>0.7275449 -0.35778365 -0.44869104 0.5616823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0039154924 0 -1 227 -0.0068903975 -2 -3 228 0.024773963</internalNodes>
      <leafValues>-1.985481 0.44215083 -0.40045804 0.650427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.0010579699 0 -1 230 0.004166347 -2 -3 231 -0.00056255626</internalNodes>
      <leafValues>-0.9506441 0.10134004 0.46879053 -0.3348564</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.007346266 0 -1 233 -0.0045376504 -2 -3 141 0.19533895</internalNodes>
      <leafValues>0.074122526 -1.160206 0.08279843 2.1499696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 234 -0.005294027 0 -1 235 -0.18380278 -2 -3 234 0.008737354</internalNodes>
      <leafValues>0.43491614 -1.9100412 0.14382027 -1.2852286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 0.0019726409 0 -1 237 -0.0030859136 -2 -3 238 0.008142314</internalNodes>
      <leafValues>0.21522719 -0.6366521 0.4417359 -1.072295</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>21</maxWeakCount>
    <stageThreshold>-1.7958347</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 239 -0.022447094 0 -1 76 -0.0036379427 -2 -3 240 0.0066164</internalNodes>
      <leafValues>1.7401247 0.6062052 -0.3053435 0.7460674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.022876635 0 -1 242 -0.0045675733 -2 -3 243 0.006180049</internalNodes>
      <leafValues>0.17716588 -0.8681748 -0.16313365 1.0204048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.023523973 0 -1 245 -0.0003223057 -2 -3 246 0.005136791</internalNodes>
      <leafValues>0.83019435 -0.3770808 -0.7877315 0.11990461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.009937724 0 -1 248 0.024898585 -2 -3 249 -0.018678766</internalNodes>
      <leafValues>-1.0535288 0.14080144 0.70638853 -0.06366334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.010966406 0 -1 251 0.53701246 -2 -3 252 -0.00020966723</internalNodes>
      <leafValues>-0.40789172 0.86804575 0.84042203 -0.26008844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 -0.06943503 0 -1 254 -0.0031294057 -2 -3 255 0.002416434</internalNodes>
      <leafValues>1.1836264 -0.5316826 0.092447065 -0.74248123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 -0.0020402432 0 -1 257 -0.00023617505 -2 -3 258 -0.08394834</internalNodes>
      <leafValues>0.6658513 -0.1950587 -1.3616619 -0.12984869</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 -0.018173039 0 -1 260 0.011625328 -2 -3 261 0.08318718</internalNodes>
      <leafValues>0.6336676 -0.40792045 -0.58272326 0.30000702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.0013534768 0 -1 263 0.00044428045 -2 -3 264 0.0042593745</internalNodes>
      <leafValues>-0.5937347 0.23643681 0.5741854 -0.44667852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.009445153 0 -1 266 0.038575605 -2 -3 218 -0.004374626</internalNodes>
      <leafValues>-0.56015646 0.40054643 -1.2410289 0.44393516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 267 0.005949501 0 -1 268 0.0019727948 -2 -3 269 -0.0024226313</internalNodes>
      <leafValues>-0.63722366 0.20634204 0.9714499 -0.18610102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 270 -0.17282782 0 -1 271 -0.040627614 -2 -3 272 -0.009918216</internalNodes>
      <leafValues>1.899848 -1.3932145 -1.9654771 0.1356759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 0.032439258 0 -1 274 0.0067333337 -2 -3 275 0.14098221</internalNodes>
      <leafValues>0.11977824 -1.1603115 -1.3529478 -8.383241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 276 -0.024944644 0 -1 78 0.06710462 -2 -3 277 -0.03605315</internalNodes>
      <leafValues>-2.2278059 1.0292807 -1.6001043 0.09871441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.0007677494 0 -1 279 -0.04285882 -2 -3 280 0.00033356826</internalNodes>
      <leafValues>0.39296588 -0.7314031 -0.653536 0.07161483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.19324213 0 -1 282 -0.019866519 -2 -3 283 -0.09930824</internalNodes>
      <leafValues>-8.164434 -1.6492536 0.93498003 -0.039600734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.005695316 0 -1 285 0.0149287265 -2 -3 286 -0.0038482845</internalNodes>
      <leafValues>-1.2610916 1.0653307 0.3653135 -0.2006905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.0025440915 0 -1 288 0.004924015 -2 -3 289 -0.020818044</internalNodes>
      <leafValues>0.15429273 -1.1019273 0.5625438 -1.136748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.16573891 0 -1 291 0.008269012 -2 -3 292 -0.2731017</internalNodes>
      <leafValues>-1.5869198 0.838715 -0.097071774 0.54320353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 -0.032271713 0 -1 294 0.022394331 -2 -3 295 0.017044138</internalNodes>
      <leafValues>0.43646133 7.2681656 -0.114152186 -1.8366566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.0012055701 0 -1 297 -0.00324928 -2 -3 298 -0.006565637</internalNodes>
      <leafValues>0.3521858 -0.40925807 0.4465737 -2.6801999</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>20</maxWeakCount>
    <stageThreshold>-1.6126746</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 71 -0.05209703 0 -1 74 0.009404062 -2 -3 56 -0.0073715886</internalNodes>
      <leafValues>0.70868564 1.7084931 0.76642334 -0.2534113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -0.07354595 0 -1 300 0.008698017 -2 -3 301 0.005303737</internalNodes>
      <leafValues>-0.065691136 0.81893784 -1.0867772 -0.14382161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.022800304 0 -1 303 0.023113087 -2 -3 304 0.02369975</internalNodes>
      <leafValues>-1.0806028 0.01811898 0.68885744 -0.31458363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.014593198 0 -1 305 -0.00033865427 -2 -3 265 0.008681879</internalNodes>
      <leafValues>0.0016525938 -0.9700153 -0.037565883 0.80533165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 0.0020653415 0 -1 307 0.010330439 -2 -3 308 -0.010629359</internalNodes>
      <leafValues>-1.2519312 -0.041314933 0.5926405 -0.1790398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 309 -0.005254345 0 -1 310 -0.000254263 -2 -3 311 -0.053079106</internalNodes>
      <leafValues>0.7342185 -0.30058625 0.9056812 -0.43054685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 312 -0.0037514688 0 -1 313 -0.059349537 -2 -3 314 -0.014298357</internalNodes>
      <leafValues>-1.729027 0.3482998 0.65334177 -0.63297355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 315 0.19984415 0 -1 244 -0.027394429 -2 -3 316 0.05165468</internalNodes>
      <leafValues>0.34354362 -0.34937823 1.646863 -0.46953303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.0010251605 0 -1 136 0.0036408436 -2 -3 287 -0.008582603</internalNodes>
      <leafValues>-0.5345071 0.2282851 -1.935979 0.4453308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 0.0015174989 0 -1 319 -0.0018794371 -2 -3 320 0.13495961</internalNodes>
      <leafValues>0.46270066 -0.20965172 -0.74666303 1.2478997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 321 0.17035732 0 -1 322 0.0008300896 -2 -3 323 0.2093898</internalNodes>
      <leafValues>-0.25116855 0.3490577 -1.5957099 9.635408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 0.032069117 0 -1 325 0.12614164 -2 -3 326 -0.008001737</internalNodes>
      <leafValues>0.09386407 -1.7564255 1.574488 -2.157579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 -0.031863734 0 -1 328 -0.018617962 -2 -3 329 -0.068799645</internalNodes>
      <leafValues>-1.560267 0.096364155 1.1906283 -1.6687224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 0.004652204 0 -1 331 0.0030132388 -2 -3 332 0.009213077</internalNodes>
      <leafValues>-0.10032999 0.51869 -0.8227206 -4.0725694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 0.011534865 0 -1 334 -0.0030314745 -2 -3 335 0.0044357474</internalNodes>
      <leafValues>0.083248734 -0.63354605 0.695372 -1.2642201</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 0.0009054121 0 -1 337 -0.106570706 -2 -3 338 -0.031711157</internalNodes>
      <leafValues>0.21576074 -0.7152077 -0.2938465 0.43980795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.014971938 0 -1 340 0.03847682 -2 -3 341 0.0007032354</internalNodes>
      <leafValues>2.4150283 0.47638795 -0.32986143 0.27904978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.007180414 0 -1 343 -0.011718834 -2 -3 344 -0.025196927</internalNodes>
      <leafValues>0.5028996 -0.3577356 0.50672287 -1.0480814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 0.04971721 0 -1 321 -0.10473335 -2 -3 346 -0.010133222</internalNodes>
      <leafValues>-0.6878172 0.1425248 -6.9633174 -1.3530314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.2018902 0 -1 348 -0.0044735586 -2 -3 349 -0.0053694425</internalNodes>
      <leafValues>-7.0992885 -2.6665344 -0.93516177 0.08600555</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>20</maxWeakCount>
    <stageThreshold>-1.6531541</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 350 -0.013765457 0 -1 113 -0.006707464 -2 -3 351 0.012591212</internalNodes>
      <leafValues>1.6022202 0.5733333 -0.48806366 0.7123288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.016164936 0 -1 353 -0.010401793 -2 -3 354 0.021371491</internalNodes>
      <leafValues>-1.3102508 0.7667972 -0.08514509 -1.3838389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 0.008120721 0 -1 356 0.042014044 -2 -3 357 0.004316534</internalNodes>
      <leafValues>-1.0510142 0.13563085 -0.19640264 0.74862134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 -0.001997985 0 -1 359 0.0011406073 -2 -3 360 -0.0040035807</internalNodes>
      <leafValues>-0.13238747 0.6857083 0.17081201 -1.022664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.0042908583 0 -1 116 -0.005925949 -2 -3 362 0.0069601946</internalNodes>
      <leafValues>0.82494307 0.02150347 -0.011665304 -0.88125086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0069874376 0 -1 363 0.0011634834 -2 -3 364 0.005195839</internalNodes>
      <leafValues>-0.9037717 0.123022474 -0.30411714 0.4999214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.0018459135 0 -1 366 0.005534011 -2 -3 367 -0.3685189</internalNodes>
      <leafValues>-0.8434152 0.26061568 -2.3535388 0.29625636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0045424066 0 -1 369 -0.023844842 -2 -3 370 -0.018588629</internalNodes>
      <leafValues>-1.786178 0.12172205 1.1490513 -1.6426811</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.0010147218 0 -1 371 0.0013122198 -2 -3 372 0.03482245</internalNodes>
      <leafValues>-0.94823813 -0.039553415 0.59305596 -0.46841377</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.20798793 0 -1 373 -0.031920508 -2 -3 374 0.020079277</internalNodes>
      <leafValues>-1.4336711 0.15114518 -1.5262924 1.6584208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.13924973 0 -1 258 -0.02083097 -2 -3 376 -0.094692245</internalNodes>
      <leafValues>0.25687394 -1.0538815 -1.1177438 0.16351242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 267 -0.006047652 0 -1 377 0.008371685 -2 -3 378 -0.00015502845</internalNodes>
      <leafValues>-0.37693372 0.8122821 0.19963178 -0.5922542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.11944138 0 -1 380 -0.008452254 -2 -3 381 -0.15634212</internalNodes>
      <leafValues>-1.7412128 -0.026609527 -0.9247941 1.0970882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 -0.06635913 0 -1 383 -0.034469865 -2 -3 384 -0.010655391</internalNodes>
      <leafValues>0.2822086 -1.221471 -1.7845886 0.15144323</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.035838064 0 -1 386 -0.004559198 -2 -3 387 0.06803821</internalNodes>
      <leafValues>-1.4191384 -0.040899016 0.8786936 -0.7221904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 0.0068235714 0 -1 389 0.070102796 -2 -3 390 0.030955138</internalNodes>
      <leafValues>-0.3286965 1.5663666 0.44664326 -0.90935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.0043233354 0 -1 392 -0.0005672701 -2 -3 393 -0.09863719</internalNodes>
      <leafValues>0.2802823 -0.33567563 -8.6531105 -0.87799245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.012417006 0 -1 394 -0.16276251 -2 -3 395 0.006296691</internalNodes>
      <leafValues>0.10438768 -1.5115532 -0.076090194 0.5380067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 396 -0.0014558374 0 -1 397 -0.0023219818 -2 -3 398 0.11574892</internalNodes>
      <leafValues>0.545213 -0.19411449 -0.3938843 1.1748085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.0024160645 0 -1 400 -0.10695532 -2 -3 401 -0.0186978</internalNodes>
      <leafValues>-1.3885924 0.39132956 -0.34385324 0.9995263</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>21</maxWeakCount>
    <stageThreshold>-1.5505526</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 402 -0.026154337 0 -1 403 -0.012649171 -2 -3 404 0.005540099</internalNodes>
      <leafValues>1.6189526 0.57454544 -0.2783019 0.7005871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.013882984 0 -1 405 0.02133721 -2 -3 406 -0.005433961</internalNodes>
      <leafValues>-1.2941064 -0.11823057 0.8686546 -0.39582464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.0038626294 0 -1 407 -0.010698007 -2 -3 408 -0.01879054</internalNodes>
      <leafValues>0.7382185 -0.21639057 0.20549478 -0.7348488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.015825562 0 -1 409 0.0037197866 -2 -3 410 0.0030098308</internalNodes>
      <leafValues>-0.77319604 0.1832849 -0.13082887 0.69803005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0016157601 0 -1 27 0.021214515 -2 -3 412 -0.072511934</internalNodes>
      <leafValues>-0.08038313 0.7780543 0.8329464 -0.42317128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.016090887 0 -1 25 -0.010139791 -2 -3 414 -0.0038181157</internalNodes>
      <leafValues>0.20554118 -0.78508615 0.5757842 -0.15308736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0060257064 0 -1 416 -0.004864254 -2 -3 417 -0.08058389</internalNodes>
      <leafValues>-1.0838541 0.31275475 0.7987932 -0.7421412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.0022011022 0 -1 419 -0.052241165 -2 -3 420 0.00640798</internalNodes>
      <leafValues>-2.0050247 -0.16575296 0.45289755 -1.054125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.010557486 0 -1 422 0.0035701646 -2 -3 423 -0.005864536</internalNodes>
      <leafValues>-0.21367027 0.41341576 0.9348075 -2.6865296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.0467062 0 -1 425 -0.11487023 -2 -3 426 -0.02503795</internalNodes>
      <leafValues>-1.1017538 0.11631943 -6.970462 -2.4587102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.007191575 0 -1 427 -0.0061674295 -2 -3 428 0.014591252</internalNodes>
      <leafValues>0.36220482 -0.4603402 0.8253197 -0.64872843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.00064762286 0 -1 430 0.009571465 -2 -3 431 0.07179282</internalNodes>
      <leafValues>0.40780765 -1.941989 -0.322474 1.0527166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.0067306086 0 -1 433 0.012854203 -2 -3 434 -0.78170884</internalNodes>
      <leafValues>-1.6232288 1.7769902 0.97763914 -0.015153034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 -0.10551891 0 -1 436 0.008599613 -2 -3 437 -0.13092881</internalNodes>
      <leafValues>-1.4384676 0.75262064 -2.1286402 0.13160776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.0025484469 0 -1 439 -0.012755005 -2 -3 440 0.0062092384</internalNodes>
      <leafValues>-1.5029762 0.15597992 -1.0271913 0.4930118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.015110281 0 -1 441 -0.015917055 -2 -3 442 0.0021017296</internalNodes>
      <leafValues>-1.7799551 1.2323511 -0.56435287 0.11505013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 0.0019694744 0 -1 444 0.0012987796 -2 -3 445 0.012363446</internalNodes>
      <leafValues>-0.6458513 0.18923685 0.34212986 -1.1123652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 -0.030342026 0 -1 447 -0.014953058 -2 -3 448 -0.047580507</internalNodes>
      <leafValues>0.21523674 -1.5034375 -0.74700713 0.17828701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.00056741276 0 -1 227 0.0043015825 -2 -3 450 0.0026911716</internalNodes>
      <leafValues>0.35860935 -1.0952587 -0.6011745 0.19507715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.098293506 0 -1 452 -0.0038370183 -2 -3 453 0.0022617616</internalNodes>
      <leafValues>0.20991895 -0.32336947 0.31948742 1.6267083</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0040937467 0 -1 432 0.0051931012 -2 -3 455 -0.015044393</internalNodes>
      <leafValues>0.24419202 -1.2479751 -0.7027871 0.3568043</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>22</maxWeakCount>
    <stageThreshold>-1.506684</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 456 -0.10271169 0 -1 153 0.004414172 -2 -3 457 0.03196805</internalNodes>
      <leafValues>0.53721684 1.7182757 0.077619664 1.0326209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 0.07729731 0 -1 0 0.06841877 -2 -3 459 0.0019597698</internalNodes>
      <leafValues>-0.3579332 0.6651503 -1.4675815 -0.20011172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 -0.039173037 0 -1 461 0.023908108 -2 -3 462 -0.008172732</internalNodes>
      <leafValues>-0.06323446 0.80168664 0.14741696 -0.8633015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.010076469 0 -1 464 0.037915424 -2 -3 99 0.00053237274</internalNodes>
      <leafValues>-0.2777443 -1.8001968 -0.19143353 0.63877445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.008343228 0 -1 466 0.00065011845 -2 -3 467 0.011807178</internalNodes>
      <leafValues>-0.6517051 0.1712768 0.65072227 -0.8062524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 -0.006448091 0 -1 469 0.00092304416 -2 -3 427 -0.01132472</internalNodes>
      <leafValues>0.49570462 -0.5153597 0.6827678 -0.59161675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 0.023412533 0 -1 471 0.03574776 -2 -3 472 0.0068124337</internalNodes>
      <leafValues>-0.302001 1.2586173 0.5933207 -0.91209203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 -0.19917427 0 -1 474 0.0017028856 -2 -3 475 -0.00016056298</internalNodes>
      <leafValues>-1.516753 -4.489384 0.34424958 -0.27795103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 -0.0011824078 0 -1 477 0.0010612916 -2 -3 478 -0.011609187</internalNodes>
      <leafValues>-0.039422084 0.7225132 -1.7759608 -0.3077392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 0.016523305 0 -1 480 0.05070938 -2 -3 481 0.014249698</internalNodes>
      <leafValues>0.119114354 -1.2523534 -2.4638805 1.3051667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 0.05842326 0 -1 483 -0.05198863 -2 -3 484 -0.05463544</internalNodes>
      <leafValues>-0.922715 0.111416884 -6.599519 -2.194571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.0050068293 0 -1 486 0.010579562 -2 -3 487 -0.012374217</internalNodes>
      <leafValues>-1.5025271 0.09623515 -1.0623347 0.1703117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.04877197 0 -1 489 0.22777632 -2 -3 490 0.01028657</internalNodes>
      <leafValues>1.465228 -1.5644135 -0.21341373 0.40390265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 0.09642452 0 -1 492 -0.14123014 -2 -3 493 0.010953167</internalNodes>
      <leafValues>-2.429631 0.13686767 -1.1525133 0.4997626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 0.0012226518 0 -1 495 -0.12626493 -2 -3 496 -0.00070374575</internalNodes>
      <leafValues>-1.3375843 -0.12899932 0.74378365 -0.0017659182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 497 -0.0035513353 0 -1 498 -0.005813887 -2 -3 499 0.005758028</internalNodes>
      <leafValues>-0.8003676 0.35269725 -0.74443465 0.2148728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 -0.23641217 0 -1 501 0.059089594 -2 -3 502 0.021559294</internalNodes>
      <leafValues>-4.914411 -1.2275394 0.0823722 -1.567761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.15562828 0 -1 504 -0.008648012 -2 -3 54 -0.0105082</internalNodes>
      <leafValues>0.6099379 -0.9767936 0.17364232 -1.1553146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.010320836 0 -1 505 0.15415666 -2 -3 506 -0.020944916</internalNodes>
      <leafValues>0.45911542 -3.160848 -0.8623802 -0.049079973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 -0.04535897 0 -1 508 -0.043268703 -2 -3 509 -0.042671412</internalNodes>
      <leafValues>-6.275281 -1.2192031 0.6493047 -0.07475305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.0043421816 0 -1 511 -0.1470285 -2 -3 512 -0.0007085225</internalNodes>
      <leafValues>-0.40317866 0.44394267 0.069042034 -0.642091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 -0.013753137 0 -1 514 -0.0027783155 -2 -3 515 -0.018429967</internalNodes>
      <leafValues>0.21974441 -2.1133113 -0.74280185 0.12344107</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>24</maxWeakCount>
    <stageThreshold>-1.4240228</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 3 -0.014034553 0 -1 74 0.007392439 -2 -3 516 -0.0023458456</internalNodes>
      <leafValues>0.59090906 1.5848341 0.71428573 -0.21881838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.006712373 0 -1 518 0.027756367 -2 -3 519 -0.1890457</internalNodes>
      <leafValues>-0.7348697 0.14286916 0.74753803 -1.0663272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 520 0.0025481721 0 -1 521 0.0081905 -2 -3 522 -0.00058184506</internalNodes>
      <leafValues>-0.91128635 0.26710474 0.61498636 -0.50214016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 523 -0.012799075 0 -1 524 0.007789653 -2 -3 525 -0.0026631965</internalNodes>
      <leafValues>-0.39244685 0.9098594 0.12195479 -0.72507066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 526 -0.020614285 0 -1 527 -0.0010411094 -2 -3 528 -0.20058781</internalNodes>
      <leafValues>0.9429671 0.013382595 -1.1015991 -0.07250013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 94 0.013506454 0 -1 529 0.0024380996 -2 -3 284 -0.0033471126</internalNodes>
      <leafValues>-0.097055025 -1.1019752 -0.93505996 0.4529228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 530 -0.015663423 0 -1 531 -0.003416944 -2 -3 532 -0.02065757</internalNodes>
      <leafValues>0.8175296 -2.0268905 0.3759682 -0.23316894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.2701048 0 -1 533 -0.09823915 -2 -3 156 0.0053217406</internalNodes>
      <leafValues>-4.6390963 -1.3046044 -0.22536086 0.34698257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0068801707 0 -1 535 -0.08201415 -2 -3 536 0.03110591</internalNodes>
      <leafValues>-1.9544414 0.09650432 -2.433019 1.3231902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 -0.009208294 0 -1 538 -0.02719602 -2 -3 539 0.0033104024</internalNodes>
      <leafValues>-0.23561275 0.9786068 -0.030083973 -0.877972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 -0.031888165 0 -1 541 -0.06230487 -2 -3 542 -0.031607706</internalNodes>
      <leafValues>-0.5313472 -3.5892465 -2.65731 0.084641606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0061457288 0 -1 543 -0.02946966 -2 -3 544 -0.0013868243</internalNodes>
      <leafValues>-0.8180897 0.74913555 0.2528366 -0.5226232</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 0.00010702789 0 -1 546 -0.00078017166 -2 -3 547 -0.0019408292</internalNodes>
      <leafValues>0.11489556 -0.98488367 0.49280164 -0.15564826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0065448293 0 -1 549 -0.011966434 -2 -3 550 0.07576415</internalNodes>
      <leafValues>0.35593128 -0.19900759 -1.1938066 -7.6438026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.1210982 0 -1 552 -0.0013760589 -2 -3 553 -0.15127933</internalNodes>
      <leafValues>0.15618731 -0.4637452 -1.9276854 0.97526234</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00033916492 0 -1 211 -0.04939065 -2 -3 554 0.00041891594</internalNodes>
      <leafValues>0.9078359 -0.5063918 -0.38730058 0.41779998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 0.012636775 0 -1 556 -0.01546523 -2 -3 557 -0.1291755</internalNodes>
      <leafValues>-1.6341751 0.07532424 -6.46916 -1.9406635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.004682431 0 -1 559 -0.011308581 -2 -3 560 -0.0048046685</internalNodes>
      <leafValues>0.72976965 -0.12551455 -1.2333246 -0.044841304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 0.0070171114 0 -1 562 -0.040241554 -2 -3 563 -0.09167205</internalNodes>
      <leafValues>-0.10693856 0.4801464 -7.4989405 -1.1587021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.0039044307 0 -1 167 0.0019956338 -2 -3 565 -0.0077255494</internalNodes>
      <leafValues>-0.08066359 0.491386 0.60239375 -0.7932627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.10480131 0 -1 567 0.02526328 -2 -3 568 0.004051386</internalNodes>
      <leafValues>-2.4782784 0.16287805 0.10865783 -1.0126804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.04726225 0 -1 570 -0.006590903 -2 -3 89 -0.0016418374</internalNodes>
      <leafValues>-0.12595248 -1.2101455 0.5854687 -0.06524364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 571 0.06996137 0 -1 572 0.055042766 -2 -3 573 -0.07451196</internalNodes>
      <leafValues>0.055642027 -1.917852 -8.813449 -2.9580905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 0.0005570734 0 -1 575 0.0012900387 -2 -3 576 0.055182602</internalNodes>
      <leafValues>-0.5404528 0.27606955 0.4001551 -0.5817604</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>23</maxWeakCount>
    <stageThreshold>-1.3315254</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 194 0.004094731 0 -1 201 -0.013374044 -2 -3 15 -0.029098814</internalNodes>
      <leafValues>1.2631578 -0.035249043 1.6359338 0.7063689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.02264607 0 -1 578 -0.0036427577 -2 -3 18 -0.024446186</internalNodes>
      <leafValues>0.30126372 -0.5449098 0.99563974 -0.064118855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.011882614 0 -1 580 -0.07239728 -2 -3 581 -0.016936563</internalNodes>
      <leafValues>0.5726954 -0.5160403 0.5354956 -0.9344215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 0.013243127 0 -1 583 -0.07838242 -2 -3 584 0.02576307</internalNodes>
      <leafValues>0.55919003 -0.84477663 0.431082 -0.47325897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 0.026159 0 -1 586 0.0011718271 -2 -3 587 -0.0006339407</internalNodes>
      <leafValues>-0.3501436 -1.872273 0.47798946 -0.1994898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 -0.0014024707 0 -1 589 -0.0049288915 -2 -3 590 -0.009155425</internalNodes>
      <leafValues>-1.1433045 0.5058723 0.081486434 -0.6724955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 591 0.0101912925 0 -1 592 -0.07248089 -2 -3 593 0.08485474</internalNodes>
      <leafValues>-0.46777377 0.25295168 -1.706719 0.4964513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 594 -0.0028195188 0 -1 595 -0.050557815 -2 -3 596 0.069886155</internalNodes>
      <leafValues>-0.6079623 0.5481108 -0.49344268 0.4988721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.026503839 0 -1 597 0.016190268 -2 -3 598 -0.001333948</internalNodes>
      <leafValues>0.12072798 -1.9558873 -3.6957803 -0.9229297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.016339876 0 -1 600 -0.0020096758 -2 -3 554 0.0020681992</internalNodes>
      <leafValues>0.06145421 -0.702202 -0.10594424 0.63804245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 10 0.00962282 0 -1 477 0.0021499984 -2 -3 601 0.043702178</internalNodes>
      <leafValues>-0.2297308 0.5217745 1.1635693 -1.3618793</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026856348 0 -1 603 0.0077844867 -2 -3 604 0.12886494</internalNodes>
      <leafValues>0.17329341 -1.2232461 -1.2252975 1.6405343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 -0.01763709 0 -1 606 -0.021721425 -2 -3 607 0.04812468</internalNodes>
      <leafValues>1.0468571 -1.2191036 0.122694544 -2.0155926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.029502831 0 -1 609 -0.057629958 -2 -3 610 0.007612981</internalNodes>
      <leafValues>-1.0329493 0.10568082 -2.1040704 0.11570867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 0.00057379634 0 -1 611 0.0012070641 -2 -3 612 -0.0006185669</internalNodes>
      <leafValues>-0.4896696 0.42456943 0.50362414 -0.2057139</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 -0.0043946994 0 -1 614 0.0037440935 -2 -3 615 -0.00015942856</internalNodes>
      <leafValues>0.47027645 -1.2267338 0.104657926 -0.55497146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0061859074 0 -1 616 -0.009820102 -2 -3 617 0.0012115305</internalNodes>
      <leafValues>-0.0033010377 -1.7014855 -0.13167801 0.37802693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 618 -0.054779455 0 -1 619 -0.025408404 -2 -3 283 -0.16767752</internalNodes>
      <leafValues>-2.9360566 0.58795613 1.2661185 -0.19031802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.003953715 0 -1 621 0.000687324 -2 -3 622 -0.004721528</internalNodes>
      <leafValues>-0.09657373 0.41575882 0.44662482 -1.2887396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.05978562 0 -1 624 -0.028729709 -2 -3 625 0.0075101936</internalNodes>
      <leafValues>0.294687 -0.23708919 0.11399177 1.836182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0025995036 0 -1 627 -0.018389871 -2 -3 628 -0.032090895</internalNodes>
      <leafValues>-2.265449 0.49226716 -0.19008027 1.4413763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 -0.003999972 0 -1 629 0.0693767 -2 -3 630 0.13107921</internalNodes>
      <leafValues>-0.9729539 1.0685159 0.13912873 -1.0862162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0041239057 0 -1 631 0.008566681 -2 -3 632 0.049828716</internalNodes>
      <leafValues>-0.055271365 1.3752348 -0.2292493 0.47681263</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>22</maxWeakCount>
    <stageThreshold>-1.3154664</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 633 0.011395289 0 -1 634 0.008085604 -2 -3 635 -0.04750283</internalNodes>
      <leafValues>0.003030303 1.1428572 1.4721254 0.29032257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 636 -0.015086003 0 -1 637 0.008659229 -2 -3 638 0.008913169</internalNodes>
      <leafValues>-0.04645481 0.8372516 -1.2217882 -0.16311172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.008210146 0 -1 639 0.01646336 -2 -3 640 -0.001149506</internalNodes>
      <leafValues>-0.71429944 0.22842073 0.7004462 -0.27672255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 -0.0021582795 0 -1 642 -0.008271266 -2 -3 643 -0.019427422</internalNodes>
      <leafValues>0.4958636 -0.81210136 -1.2737849 -0.14986607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 -0.003906536 0 -1 645 0.010407797 -2 -3 646 -0.007689788</internalNodes>
      <leafValues>-0.06651426 0.67204815 0.33929378 -0.86148524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.008594926 0 -1 422 -0.0030018792 -2 -3 647 0.0024466712</internalNodes>
      <leafValues>0.28433314 -1.3613478 -0.114211395 0.5354185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.004402999 0 -1 648 0.015716048 -2 -3 649 -0.23130235</internalNodes>
      <leafValues>0.5803701 -1.4789517 -0.9689646 -0.012618817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 -0.007330345 0 -1 651 -0.060055606 -2 -3 201 0.01357452</internalNodes>
      <leafValues>1.5670171 -1.188348 -0.041234042 0.76357645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 0.0011252211 0 -1 653 0.022450563 -2 -3 137 -0.0017358745</internalNodes>
      <leafValues>-0.85280275 0.01746005 -0.1838863 0.87026536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 654 -0.0017610926 0 -1 655 -0.020392783 -2 -3 656 -0.049404506</internalNodes>
      <leafValues>0.7965181 0.0149929505 0.49980488 -0.5716919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 -0.0048713847 0 -1 658 -0.124217615 -2 -3 659 0.011910847</internalNodes>
      <leafValues>0.2834961 -1.4966338 0.19673721 -0.6743707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 -0.01758824 0 -1 661 -0.01048702 -2 -3 589 -0.008099716</internalNodes>
      <leafValues>-1.1428897 -4.9299827 -1.3631526 0.10388824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.0037626622 0 -1 662 0.023007382 -2 -3 342 -0.0069631194</internalNodes>
      <leafValues>0.35706744 -1.2582253 0.49818388 -0.47154567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 0.008079454 0 -1 664 -0.010554282 -2 -3 665 0.07143639</internalNodes>
      <leafValues>0.41876537 -0.1717735 -1.347545 -6.1869717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 0.07265328 0 -1 667 0.18241256 -2 -3 668 0.063583404</internalNodes>
      <leafValues>0.011215281 -1.4550031 1.7433081 0.028352998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 -0.013423396 0 -1 670 -0.4917664 -2 -3 671 -0.019075494</internalNodes>
      <leafValues>2.6049914 0.3320559 -1.6227826 -0.07217209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 321 -0.08655101 0 -1 672 0.006477963 -2 -3 673 -0.07797204</internalNodes>
      <leafValues>-0.3954671 -2.2301621 -0.6594626 0.20431685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.05997787 0 -1 675 0.0047165146 -2 -3 676 -0.0031332858</internalNodes>
      <leafValues>-0.05844736 0.63279706 0.29235122 -1.232328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.112959936 0 -1 678 0.018746452 -2 -3 679 -0.017410541</internalNodes>
      <leafValues>-1.3559994 -0.03837001 -1.5522306 0.12250636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 -0.0011997675 0 -1 681 0.002518808 -2 -3 682 0.007219021</internalNodes>
      <leafValues>0.47188282 -0.2601182 -0.4002392 0.7219362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 0.0055884486 0 -1 684 -0.0032396824 -2 -3 443 -0.00441255</internalNodes>
      <leafValues>-0.616893 0.16984482 0.8869138 -1.3627564</leafValues>
     </_>
     <_>
      <internalNodes>1 2 685 0.043778893 0 -1 686 -0.0026026554 -2 -3 687 0.0007524049</internalNodes>
      <leafValues>0.3387947 -0.24617097 1.217057 0.011789014</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>23</maxWeakCount>
    <stageThreshold>-1.32195</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 688 -0.013966448 0 -1 74 0.006293526 -2 -3 689 -0.002716768</internalNodes>
      <leafValues>0.5199161 1.4725275 0.95652175 -0.109311745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.027737156 0 -1 690 -0.08720958 -2 -3 19 -0.0068225088</internalNodes>
      <leafValues>-1.6883928 -0.09915931 0.8680471 -0.22179845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.0052949926 0 -1 691 -0.046494562 -2 -3 692 0.00046558084</internalNodes>
      <leafValues>0.34851235 -0.5359375 -0.43871096 0.64690715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 -0.009518351 0 -1 246 0.008144646 -2 -3 694 -0.0060445312</internalNodes>
      <leafValues>-0.040608957 0.78424484 -1.7321522 -0.21589993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.02296689 0 -1 268 0.008308112 -2 -3 695 0.010337567</internalNodes>
      <leafValues>-0.56726605 0.35609984 0.44086954 -1.4359308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.0021659646 0 -1 585 0.011106303 -2 -3 697 0.0061850995</internalNodes>
      <leafValues>-0.65300065 0.46698534 -0.9172837 0.061476942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 -0.013325182 0 -1 17 0.00332353 -2 -3 187 0.0026271688</internalNodes>
      <leafValues>0.5522477 -1.5656348 -0.07536303 -1.3572645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 0.008763289 0 -1 201 0.013554592 -2 -3 700 0.13497311</internalNodes>
      <leafValues>-0.08007358 0.7164602 -2.3382497 0.57795364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.11586578 0 -1 702 -0.1279338 -2 -3 703 0.09756716</internalNodes>
      <leafValues>-1.9294715 0.09620721 -2.8938816 1.3963414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.03290975 0 -1 705 -0.0009684452 -2 -3 706 -0.04331366</internalNodes>
      <leafValues>0.24666561 -0.30419573 -5.399984 -2.408458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.117355555 0 -1 708 0.13592023 -2 -3 709 -0.10669604</internalNodes>
      <leafValues>-0.57958984 -2.5756733 1.3147858 0.010824556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 -0.0041478025 0 -1 711 -0.05439688 -2 -3 94 0.007982852</internalNodes>
      <leafValues>-0.63778025 -2.9264374 -0.28703427 0.29657957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.0756807 0 -1 713 0.023439245 -2 -3 714 0.006045211</internalNodes>
      <leafValues>0.15221383 -0.5941415 -6.6267476 -1.8029783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 -0.033214428 0 -1 715 0.004857155 -2 -3 716 0.03485749</internalNodes>
      <leafValues>0.036902223 0.8214082 -0.11069501 -1.8017137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 717 -0.0595733 0 -1 718 -0.020536367 -2 -3 719 0.019879907</internalNodes>
      <leafValues>0.35707298 -1.3185107 0.12609127 -1.924367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 720 0.00067149755 0 -1 721 0.0004943934 -2 -3 722 -0.0056323325</internalNodes>
      <leafValues>-0.4971779 0.15209708 0.61003965 -0.21483438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 723 -0.0063117286 0 -1 724 0.030331342 -2 -3 725 -0.050477464</internalNodes>
      <leafValues>-1.9968425 -0.07750666 1.4809715 0.018436776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 726 0.006935057 0 -1 727 -0.26154843 -2 -3 728 -0.06713241</internalNodes>
      <leafValues>-0.028131777 0.65476245 0.91388845 -1.0034595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 729 -0.010053895 0 -1 730 0.014193576 -2 -3 731 0.12659569</internalNodes>
      <leafValues>-1.6588063 -7.5529475 0.1110188 -0.65063334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 732 -0.024365872 0 -1 733 -0.022030335 -2 -3 734 -0.009357562</internalNodes>
      <leafValues>1.0183511 -2.0177147 -0.7096677 0.110541925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 735 0.08036347 0 -1 736 -0.018191272 -2 -3 134 0.2271873</internalNodes>
      <leafValues>0.83497447 -0.00057512743 -0.90431386 0.8788665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 -0.00040058012 0 -1 637 0.012882529 -2 -3 79 0.0059348647</internalNodes>
      <leafValues>-0.013025413 0.65826637 -0.9384646 -0.034117673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 0.0014476192 0 -1 739 -0.008863261 -2 -3 740 -0.0011870938</internalNodes>
      <leafValues>0.28951836 -0.44658706 0.82184595 -0.025270842</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.3352091</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 14 -0.010192728 0 -1 0 0.07817521 -2 -3 741 0.0008660876</internalNodes>
      <leafValues>0.4918033 1.461868 -0.14427157 0.6238859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 -0.00851065 0 -1 45 0.03342036 -2 -3 742 0.0026093007</internalNodes>
      <leafValues>0.08017196 0.9132436 -0.865937 0.12878637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 743 -0.00055660715 0 -1 744 -0.016863814 -2 -3 745 0.0027589304</internalNodes>
      <leafValues>0.70184857 -0.041838277 -0.30912766 -1.5119554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 -0.010567863 0 -1 747 0.003975262 -2 -3 521 0.011623263</internalNodes>
      <leafValues>-0.82771224 0.58748335 -0.6684349 0.22800155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 -0.016039394 0 -1 149 0.0020441534 -2 -3 336 -0.004868875</internalNodes>
      <leafValues>1.0300479 -0.9465975 -1.8450196 -0.047997594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.0077856258 0 -1 748 -0.9960997 -2 -3 749 0.00097433635</internalNodes>
      <leafValues>-1.5726775 -0.12248739 -0.07353796 0.7366071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 0.0037583695 0 -1 751 0.0015190956 -2 -3 752 -0.022072412</internalNodes>
      <leafValues>-0.3615937 0.5895408 0.6376401 -1.9431932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -0.005102829 0 -1 754 -0.011132141 -2 -3 755 0.021981603</internalNodes>
      <leafValues>0.047094457 -1.291481 0.22769554 -2.0720186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 -0.0073332777 0 -1 757 0.009079319 -2 -3 758 0.0075036054</internalNodes>
      <leafValues>-2.55046 -0.0011760967 -0.16981642 0.3757294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.37859493 0 -1 760 0.021569472 -2 -3 761 -0.008237463</internalNodes>
      <leafValues>-1.4696162 -8.250305 -1.4419196 0.09002343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.00309153 0 -1 762 -0.0016811003 -2 -3 763 -0.033773877</internalNodes>
      <leafValues>0.7008169 -0.16702901 -0.7642539 -0.0203035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 764 0.08777915 0 -1 765 -0.0022101603 -2 -3 766 0.022087459</internalNodes>
      <leafValues>-0.56892467 0.12482529 0.78478956 -1.5097828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 767 0.0051283743 0 -1 768 -0.0034245653 -2 -3 769 0.02477171</internalNodes>
      <leafValues>0.46801502 -0.10981527 -1.6298134 0.9385053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 0.016391385 0 -1 771 -0.004356487 -2 -3 772 0.025717666</internalNodes>
      <leafValues>0.46969244 -0.09616438 -1.5949637 0.6198303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 773 0.017000388 0 -1 430 0.010245096 -2 -3 774 -0.22609341</internalNodes>
      <leafValues>0.11641164 -2.0535414 -4.1566396 -0.8304175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 -0.002333593 0 -1 775 -0.01377102 -2 -3 776 -0.01379374</internalNodes>
      <leafValues>-0.17099893 -1.8003522 -1.193432 0.14865224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003574876 0 -1 777 0.040286783 -2 -3 778 -0.03933791</internalNodes>
      <leafValues>0.17495053 -0.689034 -0.11558372 -1.5917655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 779 -0.0073681977 0 -1 780 -0.030501436 -2 -3 781 -0.00315622</internalNodes>
      <leafValues>-6.000022 -1.0795357 -0.9660923 0.114048705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.018754635 0 -1 782 -0.13126977 -2 -3 683 0.0004037423</internalNodes>
      <leafValues>1.5553851 -2.9460864 -0.3046487 0.21934448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 0.011714464 0 -1 263 0.00073014165 -2 -3 784 0.14748433</internalNodes>
      <leafValues>-0.2979876 0.21966575 0.95299375 -0.92721665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 -0.004265289 0 -1 785 -0.009780018 -2 -3 280 0.00090246415</internalNodes>
      <leafValues>-0.0846778 0.9064249 -0.38117567 0.1776178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 -0.0664526 0 -1 787 -0.012754966 -2 -3 788 -0.0035601524</internalNodes>
      <leafValues>-9.682298 -0.9303965 -0.73868763 0.13876663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 -0.0022799433 0 -1 790 0.013991255 -2 -3 791 -0.0060311034</internalNodes>
      <leafValues>-0.413583 0.3565478 0.16235766 -0.8023797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 0.00833836 0 -1 793 -0.030044893 -2 -3 794 0.083055094</internalNodes>
      <leafValues>1.2461908 -0.22940448 0.38908657 -1.8852972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.024050849 0 -1 215 0.00038883864 -2 -3 796 -0.05169592</internalNodes>
      <leafValues>-0.29641348 0.1782109 2.0737019 -0.95728534</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.3402735</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 722 -0.014905497 0 -1 797 -0.0071501676 -2 -3 798 -0.012073237</internalNodes>
      <leafValues>1.5182796 0.45925927 1.0173812 0.17397356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 -0.0063119787 0 -1 110 0.02555248 -2 -3 800 -0.34072673</internalNodes>
      <leafValues>-0.059497293 0.72075784 1.2691703 -0.790918</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0005109506 0 -1 801 -0.027222719 -2 -3 802 -0.022312507</internalNodes>
      <leafValues>-0.04454165 -0.87506235 -1.7094641 0.4268314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 -0.010984298 0 -1 803 0.0018063632 -2 -3 804 -0.009489187</internalNodes>
      <leafValues>0.5176214 -0.6625279 0.23552898 -0.77938014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 0.002472276 0 -1 805 0.07287602 -2 -3 806 -0.027022777</internalNodes>
      <leafValues>-0.46816492 0.48102218 -0.92169136 0.5453253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.008961633 0 -1 808 0.0043368563 -2 -3 809 -0.98000276</internalNodes>
      <leafValues>-0.26494595 -2.2787535 -1.7563717 0.15629357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 0.016060075 0 -1 521 -0.012212856 -2 -3 607 -0.06900821</internalNodes>
      <leafValues>0.3851951 -0.31297523 -3.9528306 0.7536587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 -0.009276414 0 -1 810 0.09893167 -2 -3 811 -0.015420008</internalNodes>
      <leafValues>-1.8532486 -6.9754434 0.55796623 -0.09518291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.00048626514 0 -1 812 -0.00058814907 -2 -3 813 -0.016061854</internalNodes>
      <leafValues>0.45543784 -0.1756322 -1.5598881 -0.2298384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 0.005421159 0 -1 815 -0.02435993 -2 -3 816 -0.0043899175</internalNodes>
      <leafValues>-2.37267 0.11016292 0.46126193 -1.6584585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 817 -0.003057319 0 -1 818 -0.010717419 -2 -3 819 0.020253051</internalNodes>
      <leafValues>-0.8281572 0.66348207 -0.077516444 -1.8022255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 820 0.00773313 0 -1 821 0.006770524 -2 -3 822 -0.007812022</internalNodes>
      <leafValues>-0.35419375 0.36196965 0.46396312 -1.8760287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 -0.07543245 0 -1 824 -0.021055918 -2 -3 825 0.0012624846</internalNodes>
      <leafValues>0.53794163 -1.2965517 0.33333826 -0.22825995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 826 -0.04501731 0 -1 827 0.008573055 -2 -3 828 -0.12318766</internalNodes>
      <leafValues>-1.154629 0.60557526 -2.5146568 0.13718407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 -0.0034853746 0 -1 830 -0.023782365 -2 -3 831 -0.0013324302</internalNodes>
      <leafValues>-1.6929215 -0.18408096 0.45442453 -0.16171849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.00844577 0 -1 833 0.12459572 -2 -3 834 0.025116984</internalNodes>
      <leafValues>0.07525806 -1.9158926 -1.6293936 -10.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 0.08259468 0 -1 391 0.0076210396 -2 -3 836 0.0067957994</internalNodes>
      <leafValues>0.10704881 -2.2847502 -1.490515 0.009378761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.02309262 0 -1 838 -0.11644557 -2 -3 837 0.026172388</internalNodes>
      <leafValues>1.5752627 -2.031101 0.059426293 -2.120718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 0.041837167 0 -1 840 0.002009586 -2 -3 841 0.019536657</internalNodes>
      <leafValues>0.03149836 -0.66307056 0.711251 -2.1925488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.009022467 0 -1 843 0.07301995 -2 -3 844 0.3425641</internalNodes>
      <leafValues>-1.6485672 -8.650549 0.06244817 -2.396976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0041926038 0 -1 846 0.0010881657 -2 -3 847 -0.0071398783</internalNodes>
      <leafValues>-0.12965693 0.46363932 0.7727806 -0.5394653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 0.0021664435 0 -1 849 -0.009762254 -2 -3 850 0.008735117</internalNodes>
      <leafValues>0.33470696 -0.28803906 0.9347884 -0.24629374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 0.04159511 0 -1 852 0.044270232 -2 -3 548 0.0056725163</internalNodes>
      <leafValues>0.018583318 -0.8220435 0.6309898 -0.8541352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 853 -0.11059293 0 -1 854 0.061647713 -2 -3 855 0.0041131848</internalNodes>
      <leafValues>1.7642142 4.9907384 -0.20873769 0.2779182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 856 0.074917115 0 -1 857 -0.0013185604 -2 -3 858 0.005081098</internalNodes>
      <leafValues>0.1832973 -0.31880587 1.2410723 -0.7582845</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.3445429</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 113 -0.007075999 0 -1 859 -0.010959705 -2 -3 860 -0.0070094177</internalNodes>
      <leafValues>1.4127835 0.36893204 1.1909263 -0.07446808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 861 -0.0010996899 0 -1 862 0.007361127 -2 -3 863 -0.018309794</internalNodes>
      <leafValues>-0.32469973 0.65556365 0.19202979 -0.69522977</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 0.0009060935 0 -1 263 0.0008535591 -2 -3 864 -0.06392451</internalNodes>
      <leafValues>-0.82633156 0.28159738 -0.77970725 0.51944876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 0.00027447712 0 -1 276 -0.011770926 -2 -3 866 0.106530964</internalNodes>
      <leafValues>-1.9069929 -0.24044895 0.44904813 -0.4601259</leafValues>
     </_>
     <_>
      <internalNodes>1 2 73 0.007409769 0 -1 867 0.023357712 -2 -3 868 -0.018378053</internalNodes>
      <leafValues>-0.67391044 0.38123515 -1.9797457 0.41542622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 -0.007026822 0 -1 869 0.0015534634 -2 -3 395 0.004973174</internalNodes>
      <leafValues>-0.71008587 0.66202974 -0.5660141 0.2865298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 870 -0.031583585 0 -1 871 0.002645104 -2 -3 83 -0.04452745</internalNodes>
      <leafValues>-1.3786838 -4.491614 -2.5110202 0.10532116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.02429099 0 -1 873 -0.043783367 -2 -3 874 -0.012957292</internalNodes>
      <leafValues>-0.25576943 0.41434044 0.5282381 -0.7558138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 0.003964333 0 -1 875 -0.011581922 -2 -3 876 0.0057115154</internalNodes>
      <leafValues>-0.038214955 -1.2036774 -0.20549253 0.41679654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 0.012224007 0 -1 878 -0.00088512 -2 -3 879 0.00025283266</internalNodes>
      <leafValues>0.33703363 -0.19261077 -2.1186917 -6.0848446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 0.008767376 0 -1 881 -0.11602184 -2 -3 882 0.014123574</internalNodes>
      <leafValues>-1.1353964 0.1567723 -0.731543 -3.3195527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.00056528125 0 -1 883 -0.006339983 -2 -3 884 -0.008085348</internalNodes>
      <leafValues>-0.85829294 0.32665768 -0.8692253 -0.097271785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.009197486 0 -1 885 0.004042221 -2 -3 886 0.026663203</internalNodes>
      <leafValues>-0.5953877 0.087371305 0.7406505 -1.6943077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 887 0.06823688 0 -1 888 0.01699859 -2 -3 889 0.07737586</internalNodes>
      <leafValues>0.091525674 -1.4984418 -1.6275932 -6.0853963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 890 0.0013755992 0 -1 891 -0.014266254 -2 -3 892 0.014263149</internalNodes>
      <leafValues>-0.89365625 -0.07881033 0.48010314 -0.47510898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 893 0.0019473354 0 -1 894 -0.0016842292 -2 -3 895 0.006910639</internalNodes>
      <leafValues>0.21842231 -0.55846316 0.47648093 -0.37340748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 896 -0.0024600662 0 -1 897 -0.011765201 -2 -3 898 0.01971564</internalNodes>
      <leafValues>-0.41720068 1.2592325 -0.010460278 -1.3056746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 899 -0.013123282 0 -1 542 0.0022682217 -2 -3 900 -0.010886116</internalNodes>
      <leafValues>0.45891923 -0.7317219 -1.6735126 -0.07978216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 0.008683134 0 -1 902 -0.001188575 -2 -3 355 -0.002264686</internalNodes>
      <leafValues>0.3010342 -0.21391012 1.3619227 -0.98371625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 -0.41516066 0 -1 904 0.0131150875 -2 -3 605 -0.017068721</internalNodes>
      <leafValues>-1.3205948 -5.136329 -0.7657 0.11807563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 905 -0.02098656 0 -1 438 0.0019353137 -2 -3 906 -0.10900697</internalNodes>
      <leafValues>-1.5248461 -9.286465 -0.22990415 0.24538958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 -0.044797167 0 -1 908 -0.21897069 -2 -3 909 0.0021822674</internalNodes>
      <leafValues>7.7170925 1.0748142 -0.2572564 0.22115865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 -0.0005248514 0 -1 910 0.32113087 -2 -3 911 0.10793634</internalNodes>
      <leafValues>0.21065168 -0.927767 -0.51603824 1.0188243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 912 0.013849406 0 -1 913 -0.0005580922 -2 -3 914 -0.0054403264</internalNodes>
      <leafValues>0.1940752 -0.2922659 -0.68721014 1.289676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 915 -0.019001376 0 -1 916 0.015834328 -2 -3 917 0.018353198</internalNodes>
      <leafValues>-1.7827104 0.74252015 -0.10199415 0.4005928</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>24</maxWeakCount>
    <stageThreshold>-1.3116184</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 71 -0.08916859 0 -1 918 -0.09726549 -2 -3 754 -0.0122090485</internalNodes>
      <leafValues>1.4648438 0.5819398 0.890625 0.13063763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 228 -0.027963977 0 -1 919 -0.007934542 -2 -3 920 0.032899484</internalNodes>
      <leafValues>-1.5340365 0.64635086 -0.5405683 0.32766244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.0115213 0 -1 921 -0.003453338 -2 -3 802 -0.008298071</internalNodes>
      <leafValues>-1.5040367 -0.114729084 -0.47034428 0.7355592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 -0.005301076 0 -1 74 0.002498292 -2 -3 923 -0.03479583</internalNodes>
      <leafValues>-0.7118801 0.506285 0.92668074 -0.46121866</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 -0.02746433 0 -1 224 0.0002907301 -2 -3 365 0.0010068555</internalNodes>
      <leafValues>0.6172286 -0.40614957 -0.9379519 -0.035946768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 -0.016394533 0 -1 926 0.0026429326 -2 -3 927 0.19137359</internalNodes>
      <leafValues>-1.5442058 -5.8660336 0.12435485 -1.8142661</leafValues>
     </_>
     <_>
      <internalNodes>1 2 927 -0.11305173 0 -1 928 -0.0039380193 -2 -3 380 -0.00052446965</internalNodes>
      <leafValues>0.07193515 -1.2309753 0.35404536 -0.23074602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 929 0.004369487 0 -1 930 0.025587678 -2 -3 543 -0.030328782</internalNodes>
      <leafValues>-0.14559095 0.5318814 -1.7167106 -0.04997262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 0.009245694 0 -1 932 0.05153103 -2 -3 933 0.13420787</internalNodes>
      <leafValues>0.10054325 -1.9213738 -2.3676171 1.095056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 31 -0.0011327936 0 -1 934 0.0058611613 -2 -3 699 -0.011693027</internalNodes>
      <leafValues>-0.017944217 0.7488146 -2.085486 -0.17173737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 935 -0.015376998 0 -1 936 0.029286291 -2 -3 937 -0.017627092</internalNodes>
      <leafValues>-1.5732787 0.19194376 -1.0896064 0.15876178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 938 -0.16372854 0 -1 939 0.00834149 -2 -3 940 -0.0020357352</internalNodes>
      <leafValues>-2.3316417 -7.4458265 0.1446518 -0.48203695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 -0.009008886 0 -1 941 0.0005321201 -2 -3 942 -0.0034411</internalNodes>
      <leafValues>0.73207223 -0.5514921 0.08387173 -0.70194256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 943 -0.010775716 0 -1 944 -0.037988387 -2 -3 945 -0.007492359</internalNodes>
      <leafValues>-0.90315574 -4.7172785 -1.3360269 0.10084499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 946 -0.00476257 0 -1 947 -0.14232677 -2 -3 948 0.0010462747</internalNodes>
      <leafValues>-0.48057044 -3.0475214 -0.0764642 0.47570243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 949 -0.0061978297 0 -1 267 0.0071769077 -2 -3 226 -0.0047464</internalNodes>
      <leafValues>-0.031293474 0.6838258 0.12756087 -0.6297858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 950 -0.008095898 0 -1 951 0.009328708 -2 -3 591 -0.014711861</internalNodes>
      <leafValues>-0.9693309 -3.9678283 -1.4667044 0.10079513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 0.010258701 0 -1 952 -0.0034188568 -2 -3 377 0.0051966845</internalNodes>
      <leafValues>0.19753276 -0.4280169 -0.3700007 0.6872457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 -0.005492664 0 -1 953 0.007221727 -2 -3 954 0.0009633341</internalNodes>
      <leafValues>-2.0195353 -0.29456395 -0.2296873 0.2602633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 955 0.0041564074 0 -1 956 0.08358367 -2 -3 103 0.006372763</internalNodes>
      <leafValues>-0.16437158 -1.6580317 0.27361718 -1.1787027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 -0.0049670264 0 -1 957 0.05102762 -2 -3 534 0.0039696894</internalNodes>
      <leafValues>-0.8532451 -5.0296063 0.11911359 -0.97093904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 -0.00078274636 0 -1 959 -0.021262063 -2 -3 460 0.059083953</internalNodes>
      <leafValues>-1.5639508 0.16551062 -0.7679409 0.52024865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.04048342 0 -1 961 -0.008833878 -2 -3 962 -0.2841745</internalNodes>
      <leafValues>0.05677494 -0.8991965 -5.5808887 0.19210714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.004141286 0 -1 963 -0.0067775883 -2 -3 964 -0.018332958</internalNodes>
      <leafValues>0.62282467 -0.17864431 0.708783 -0.2920204</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>2 4 10 4 -1.0</_>
     <_>2 6 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 2 -1.0</_>
     <_>3 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 12 -1.0</_>
     <_>6 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 7 2 -1.0</_>
     <_>4 3 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 6 -1.0</_>
     <_>3 6 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 8 -1.0</_>
     <_>13 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 1 -1.0</_>
     <_>3 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 7 4 -1.0</_>
     <_>3 5 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 10 -1.0</_>
     <_>6 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 5 -1.0</_>
     <_>5 0 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 2 -1.0</_>
     <_>6 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 4 -1.0</_>
     <_>10 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 4 -1.0</_>
     <_>2 6 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 4 -1.0</_>
     <_>3 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 12 -1.0</_>
     <_>6 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 2 -1.0</_>
     <_>3 3 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 3 -1.0</_>
     <_>5 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 1 2 -1.0</_>
     <_>11 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 2 -1.0</_>
     <_>11 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 4 -1.0</_>
     <_>9 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 2 -1.0</_>
     <_>4 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 9 -1.0</_>
     <_>1 1 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 4 -1.0</_>
     <_>6 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 1 -1.0</_>
     <_>2 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 6 -1.0</_>
     <_>10 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 4 -1.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 1 -1.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 1 -1.0</_>
     <_>4 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.0</_>
     <_>6 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 12 -1.0</_>
     <_>13 2 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 4 2 -1.0</_>
     <_>5 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 1 2 -1.0</_>
     <_>5 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 12 4 -1.0</_>
     <_>0 11 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.0</_>
     <_>7 8 1 1 2.0</_>
     <_>8 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 2 -1.0</_>
     <_>3 8 2 1 2.0</_>
     <_>5 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 12 -1.0</_>
     <_>2 0 5 6 2.0</_>
     <_>7 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 7 4 -1.0</_>
     <_>4 3 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 4 -1.0</_>
     <_>3 6 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1.0</_>
     <_>8 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 6 -1.0</_>
     <_>3 9 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 1 6 -1.0</_>
     <_>4 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 3 -1.0</_>
     <_>1 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 6 -1.0</_>
     <_>9 0 2 3 2.0</_>
     <_>11 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 3 -1.0</_>
     <_>12 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 4 -1.0</_>
     <_>6 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>2 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 2 -1.0</_>
     <_>5 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 11 -1.0</_>
     <_>6 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 8 -1.0</_>
     <_>7 2 2 4 2.0</_>
     <_>9 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 8 -1.0</_>
     <_>3 4 2 4 2.0</_>
     <_>5 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 2 -1.0</_>
     <_>4 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 2 -1.0</_>
     <_>13 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 2 -1.0</_>
     <_>2 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 7 2 -1.0</_>
     <_>7 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 1 -1.0</_>
     <_>7 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 12 -1.0</_>
     <_>3 0 2 6 2.0</_>
     <_>5 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 2 -1.0</_>
     <_>7 12 3 1 2.0</_>
     <_>10 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 4 -1.0</_>
     <_>1 1 1 2 2.0</_>
     <_>2 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 6 -1.0</_>
     <_>2 0 1 3 2.0</_>
     <_>3 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 2 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 2 -1.0</_>
     <_>4 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 2 -1.0</_>
     <_>2 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 2 -1.0</_>
     <_>5 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 9 -1.0</_>
     <_>2 5 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 6 -1.0</_>
     <_>2 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 10 6 -1.0</_>
     <_>3 10 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 2 -1.0</_>
     <_>11 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 1 2 -1.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 2 -1.0</_>
     <_>6 1 4 1 2.0</_>
     <_>10 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 12 -1.0</_>
     <_>12 0 1 6 2.0</_>
     <_>13 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 2 -1.0</_>
     <_>9 0 2 1 2.0</_>
     <_>11 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 4 -1.0</_>
     <_>3 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 10 4 -1.0</_>
     <_>1 9 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 2 -1.0</_>
     <_>9 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 4 -1.0</_>
     <_>6 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 4 -1.0</_>
     <_>5 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 3 -1.0</_>
     <_>8 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 9 -1.0</_>
     <_>13 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 2 -1.0</_>
     <_>3 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 2 -1.0</_>
     <_>4 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 2 -1.0</_>
     <_>1 12 4 1 2.0</_>
     <_>5 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 2 -1.0</_>
     <_>7 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 10 2 -1.0</_>
     <_>3 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>9 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 6 -1.0</_>
     <_>1 0 2 3 2.0</_>
     <_>3 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 7 -1.0</_>
     <_>7 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 3 3 -1.0</_>
     <_>0 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 6 -1.0</_>
     <_>7 2 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.0</_>
     <_>7 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 1 -1.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 4 2 -1.0</_>
     <_>2 11 2 1 2.0</_>
     <_>4 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 5 2 -1.0</_>
     <_>9 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 8 -1.0</_>
     <_>12 6 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 4 -1.0</_>
     <_>2 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 6 -1.0</_>
     <_>10 0 2 3 2.0</_>
     <_>12 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 5 4 -1.0</_>
     <_>9 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 9 8 -1.0</_>
     <_>1 6 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 3 -1.0</_>
     <_>4 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 9 -1.0</_>
     <_>2 3 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 1 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 1 9 -1.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 4 1 -1.0</_>
     <_>3 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.0</_>
     <_>6 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 6 -1.0</_>
     <_>2 0 5 3 2.0</_>
     <_>7 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 14 3 -1.0</_>
     <_>7 11 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 1 -1.0</_>
     <_>3 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 5 -1.0</_>
     <_>2 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 9 4 -1.0</_>
     <_>2 12 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 8 -1.0</_>
     <_>5 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 6 -1.0</_>
     <_>7 3 2 3 2.0</_>
     <_>9 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 14 4 -1.0</_>
     <_>0 6 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 8 -1.0</_>
     <_>2 5 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 4 -1.0</_>
     <_>8 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 6 -1.0</_>
     <_>6 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 6 -1.0</_>
     <_>1 9 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 4 1 -1.0</_>
     <_>11 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 4 -1.0</_>
     <_>9 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 1 4 -1.0</_>
     <_>7 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 4 -1.0</_>
     <_>4 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 1 12 -1.0</_>
     <_>9 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 10 -1.0</_>
     <_>2 5 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 10 -1.0</_>
     <_>13 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 2 -1.0</_>
     <_>5 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 2 -1.0</_>
     <_>4 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 6 1 -1.0</_>
     <_>3 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 2 -1.0</_>
     <_>3 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 8 -1.0</_>
     <_>1 5 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 2 -1.0</_>
     <_>7 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 2 -1.0</_>
     <_>5 3 3 1 2.0</_>
     <_>8 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 5 -1.0</_>
     <_>5 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 2 -1.0</_>
     <_>1 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.0</_>
     <_>5 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 10 -1.0</_>
     <_>13 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 3 -1.0</_>
     <_>6 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 10 -1.0</_>
     <_>3 3 4 5 2.0</_>
     <_>7 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 2 -1.0</_>
     <_>3 9 2 1 2.0</_>
     <_>5 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 2 -1.0</_>
     <_>7 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 4 2 -1.0</_>
     <_>7 11 2 1 2.0</_>
     <_>9 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 8 4 -1.0</_>
     <_>1 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 11 -1.0</_>
     <_>7 2 7 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 10 -1.0</_>
     <_>12 0 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 1 -1.0</_>
     <_>11 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 2 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 4 -1.0</_>
     <_>1 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 3 -1.0</_>
     <_>2 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 3 -1.0</_>
     <_>0 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 6 -1.0</_>
     <_>1 1 2 3 2.0</_>
     <_>3 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>7 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.0</_>
     <_>5 0 1 1 2.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 3 -1.0</_>
     <_>13 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 5 -1.0</_>
     <_>11 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 4 -1.0</_>
     <_>7 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 1 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 6 -1.0</_>
     <_>8 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 5 4 -1.0</_>
     <_>1 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 4 -1.0</_>
     <_>1 10 2 2 2.0</_>
     <_>3 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 1 -1.0</_>
     <_>11 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 10 -1.0</_>
     <_>1 2 5 5 2.0</_>
     <_>6 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 4 -1.0</_>
     <_>7 5 2 2 2.0</_>
     <_>9 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 6 -1.0</_>
     <_>8 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 8 -1.0</_>
     <_>4 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 4 -1.0</_>
     <_>8 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.0</_>
     <_>2 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 1 -1.0</_>
     <_>2 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 1 -1.0</_>
     <_>5 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 10 2 -1.0</_>
     <_>4 5 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 1 -1.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 1 -1.0</_>
     <_>6 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 4 -1.0</_>
     <_>13 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 6 -1.0</_>
     <_>5 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 6 -1.0</_>
     <_>8 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 1 2 -1.0</_>
     <_>6 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 2 -1.0</_>
     <_>6 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 2 -1.0</_>
     <_>0 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 1 2 -1.0</_>
     <_>1 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 3 -1.0</_>
     <_>7 3 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 4 -1.0</_>
     <_>9 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 5 -1.0</_>
     <_>3 2 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 6 -1.0</_>
     <_>10 3 2 3 2.0</_>
     <_>12 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 1 2 -1.0</_>
     <_>10 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 14 -1.0</_>
     <_>0 0 7 7 2.0</_>
     <_>7 7 7 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 2 -1.0</_>
     <_>13 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 6 -1.0</_>
     <_>4 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 12 -1.0</_>
     <_>5 2 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 8 2 -1.0</_>
     <_>4 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 1 -1.0</_>
     <_>2 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 2 -1.0</_>
     <_>3 0 1 1 2.0</_>
     <_>4 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 11 9 -1.0</_>
     <_>3 7 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 4 -1.0</_>
     <_>2 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 7 -1.0</_>
     <_>5 5 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 14 2 -1.0</_>
     <_>7 11 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 4 -1.0</_>
     <_>1 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 2 -1.0</_>
     <_>11 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 2 -1.0</_>
     <_>6 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 1 -1.0</_>
     <_>5 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 4 -1.0</_>
     <_>2 6 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 4 -1.0</_>
     <_>6 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 9 6 -1.0</_>
     <_>3 9 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 13 -1.0</_>
     <_>1 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1.0</_>
     <_>5 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 4 -1.0</_>
     <_>7 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 5 -1.0</_>
     <_>8 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 4 -1.0</_>
     <_>5 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 13 6 -1.0</_>
     <_>1 6 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 7 4 -1.0</_>
     <_>6 4 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 12 -1.0</_>
     <_>2 1 5 6 2.0</_>
     <_>7 7 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 6 3 -1.0</_>
     <_>1 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 2 -1.0</_>
     <_>0 1 5 1 2.0</_>
     <_>5 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 6 2 -1.0</_>
     <_>2 12 3 1 2.0</_>
     <_>5 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 6 -1.0</_>
     <_>0 0 1 3 2.0</_>
     <_>1 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.0</_>
     <_>3 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 2 -1.0</_>
     <_>2 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 2 -1.0</_>
     <_>2 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 6 -1.0</_>
     <_>3 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>8 6 1 1 2.0</_>
     <_>9 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 12 -1.0</_>
     <_>5 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 6 3 -1.0</_>
     <_>5 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 1 -1.0</_>
     <_>7 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 1 2 -1.0</_>
     <_>12 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 4 -1.0</_>
     <_>7 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 4 -1.0</_>
     <_>9 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 9 1 -1.0</_>
     <_>4 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 1 -1.0</_>
     <_>11 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 2 -1.0</_>
     <_>10 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 4 1 -1.0</_>
     <_>9 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 2 -1.0</_>
     <_>0 2 2 1 2.0</_>
     <_>2 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 2 -1.0</_>
     <_>0 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 6 -1.0</_>
     <_>3 3 2 3 2.0</_>
     <_>5 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 2 -1.0</_>
     <_>9 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 7 2 -1.0</_>
     <_>6 7 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 2 -1.0</_>
     <_>8 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 2 -1.0</_>
     <_>0 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 1 -1.0</_>
     <_>8 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 1 2 -1.0</_>
     <_>13 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 14 -1.0</_>
     <_>2 0 6 7 2.0</_>
     <_>8 7 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 4 1 -1.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 4 -1.0</_>
     <_>1 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 2 -1.0</_>
     <_>9 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 9 2 -1.0</_>
     <_>2 3 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 4 -1.0</_>
     <_>6 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 10 -1.0</_>
     <_>1 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 2 -1.0</_>
     <_>2 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 6 -1.0</_>
     <_>3 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 1 -1.0</_>
     <_>10 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 2 2 -1.0</_>
     <_>10 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 8 -1.0</_>
     <_>7 4 1 4 2.0</_>
     <_>8 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 9 2 -1.0</_>
     <_>3 6 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 4 -1.0</_>
     <_>8 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 6 -1.0</_>
     <_>3 4 2 3 2.0</_>
     <_>5 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 2 -1.0</_>
     <_>2 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 14 -1.0</_>
     <_>8 0 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 1 2 -1.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 4 -1.0</_>
     <_>3 2 5 2 2.0</_>
     <_>8 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 4 -1.0</_>
     <_>1 0 3 2 2.0</_>
     <_>4 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 2 -1.0</_>
     <_>8 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 2 -1.0</_>
     <_>8 11 2 1 2.0</_>
     <_>10 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 2 -1.0</_>
     <_>9 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 2 -1.0</_>
     <_>7 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 6 -1.0</_>
     <_>0 0 2 3 2.0</_>
     <_>2 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 5 -1.0</_>
     <_>8 2 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 3 -1.0</_>
     <_>4 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 2 -1.0</_>
     <_>7 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 1 2 -1.0</_>
     <_>7 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 1 4 -1.0</_>
     <_>8 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 4 -1.0</_>
     <_>10 1 2 2 2.0</_>
     <_>12 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 6 -1.0</_>
     <_>9 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 3 -1.0</_>
     <_>7 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 2 -1.0</_>
     <_>5 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 1 -1.0</_>
     <_>9 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 12 -1.0</_>
     <_>3 2 4 6 2.0</_>
     <_>7 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 1 -1.0</_>
     <_>9 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 1 -1.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 5 -1.0</_>
     <_>5 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 1 -1.0</_>
     <_>8 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 12 2 -1.0</_>
     <_>6 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 2 -1.0</_>
     <_>4 5 3 1 2.0</_>
     <_>7 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 2 -1.0</_>
     <_>8 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 1 2 -1.0</_>
     <_>10 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 3 -1.0</_>
     <_>6 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 2 -1.0</_>
     <_>3 11 1 1 2.0</_>
     <_>4 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 13 4 -1.0</_>
     <_>0 12 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 3 -1.0</_>
     <_>10 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 8 -1.0</_>
     <_>2 6 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 2 -1.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 10 2 -1.0</_>
     <_>1 9 5 1 2.0</_>
     <_>6 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 2 -1.0</_>
     <_>6 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 1 2 -1.0</_>
     <_>1 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.0</_>
     <_>6 6 1 1 2.0</_>
     <_>7 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 8 -1.0</_>
     <_>0 1 1 4 2.0</_>
     <_>1 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 5 6 -1.0</_>
     <_>5 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 3 -1.0</_>
     <_>11 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 9 -1.0</_>
     <_>7 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 12 -1.0</_>
     <_>13 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 2 -1.0</_>
     <_>12 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 2 -1.0</_>
     <_>0 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 2 -1.0</_>
     <_>4 9 1 1 2.0</_>
     <_>5 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 4 2 -1.0</_>
     <_>2 9 2 1 2.0</_>
     <_>4 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 1 -1.0</_>
     <_>4 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 12 8 -1.0</_>
     <_>0 10 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 4 -1.0</_>
     <_>2 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 6 -1.0</_>
     <_>5 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 13 2 -1.0</_>
     <_>1 6 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 5 4 -1.0</_>
     <_>1 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 6 -1.0</_>
     <_>6 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 3 -1.0</_>
     <_>3 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 2 -1.0</_>
     <_>6 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 6 -1.0</_>
     <_>10 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 2 -1.0</_>
     <_>8 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 1 -1.0</_>
     <_>12 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 3 2 -1.0</_>
     <_>11 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 4 -1.0</_>
     <_>11 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 6 2 -1.0</_>
     <_>6 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 1 -1.0</_>
     <_>9 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 2 -1.0</_>
     <_>9 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 12 3 -1.0</_>
     <_>8 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 6 -1.0</_>
     <_>4 8 3 3 2.0</_>
     <_>7 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 2 -1.0</_>
     <_>4 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 2 -1.0</_>
     <_>10 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 5 -1.0</_>
     <_>13 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 13 -1.0</_>
     <_>12 0 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 10 -1.0</_>
     <_>3 2 4 5 2.0</_>
     <_>7 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 6 -1.0</_>
     <_>10 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 12 -1.0</_>
     <_>3 8 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 5 -1.0</_>
     <_>10 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 7 4 -1.0</_>
     <_>1 12 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 3 2 -1.0</_>
     <_>2 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 6 2 -1.0</_>
     <_>5 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 4 -1.0</_>
     <_>2 2 1 2 2.0</_>
     <_>3 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 6 -1.0</_>
     <_>4 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 2 -1.0</_>
     <_>7 0 1 1 2.0</_>
     <_>8 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 1 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 2 -1.0</_>
     <_>1 0 3 1 2.0</_>
     <_>4 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 10 -1.0</_>
     <_>6 2 1 5 2.0</_>
     <_>7 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 5 -1.0</_>
     <_>9 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 2 -1.0</_>
     <_>6 2 1 1 2.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 1 2 -1.0</_>
     <_>7 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 8 -1.0</_>
     <_>0 0 5 4 2.0</_>
     <_>5 4 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 1 -1.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 2 -1.0</_>
     <_>1 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 4 -1.0</_>
     <_>5 6 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 2 -1.0</_>
     <_>5 2 1 1 2.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 2 -1.0</_>
     <_>1 12 3 1 2.0</_>
     <_>4 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 8 2 -1.0</_>
     <_>0 12 4 1 2.0</_>
     <_>4 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 2 -1.0</_>
     <_>5 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 5 2 -1.0</_>
     <_>3 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 2 -1.0</_>
     <_>11 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 10 4 -1.0</_>
     <_>3 12 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 1 2 -1.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 2 -1.0</_>
     <_>0 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 3 4 -1.0</_>
     <_>4 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 2 -1.0</_>
     <_>2 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.0</_>
     <_>12 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 2 -1.0</_>
     <_>11 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 8 -1.0</_>
     <_>5 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 4 -1.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 6 -1.0</_>
     <_>8 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 3 -1.0</_>
     <_>6 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 1 6 -1.0</_>
     <_>3 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 1 -1.0</_>
     <_>2 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 1 -1.0</_>
     <_>8 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 6 2 -1.0</_>
     <_>6 12 3 1 2.0</_>
     <_>9 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 3 -1.0</_>
     <_>4 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 1 -1.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 4 -1.0</_>
     <_>8 1 3 2 2.0</_>
     <_>11 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 2 -1.0</_>
     <_>6 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 2 -1.0</_>
     <_>1 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 9 -1.0</_>
     <_>3 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 2 -1.0</_>
     <_>6 0 1 1 2.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 3 2 -1.0</_>
     <_>1 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 2 -1.0</_>
     <_>3 1 3 1 2.0</_>
     <_>6 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 2 -1.0</_>
     <_>6 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 11 -1.0</_>
     <_>9 0 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 5 2 -1.0</_>
     <_>8 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 5 -1.0</_>
     <_>4 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 10 -1.0</_>
     <_>2 7 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>8 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 5 -1.0</_>
     <_>5 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 4 -1.0</_>
     <_>4 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 2 -1.0</_>
     <_>7 0 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 2 -1.0</_>
     <_>11 5 1 1 2.0</_>
     <_>12 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 12 10 -1.0</_>
     <_>2 2 6 5 2.0</_>
     <_>8 7 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 8 -1.0</_>
     <_>4 5 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 14 -1.0</_>
     <_>13 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 1 2 -1.0</_>
     <_>4 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 6 -1.0</_>
     <_>0 8 2 3 2.0</_>
     <_>2 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 2 -1.0</_>
     <_>2 6 1 1 2.0</_>
     <_>3 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 4 -1.0</_>
     <_>7 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 2 -1.0</_>
     <_>3 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 10 1 -1.0</_>
     <_>9 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 4 -1.0</_>
     <_>2 3 2 2 2.0</_>
     <_>4 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>8 0 1 1 2.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 2 -1.0</_>
     <_>10 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 7 -1.0</_>
     <_>8 6 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 9 6 -1.0</_>
     <_>1 3 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 2 -1.0</_>
     <_>7 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 1 4 -1.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 6 -1.0</_>
     <_>13 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 7 -1.0</_>
     <_>12 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 2 -1.0</_>
     <_>3 7 2 1 2.0</_>
     <_>5 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 6 -1.0</_>
     <_>1 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 3 -1.0</_>
     <_>11 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 3 4 -1.0</_>
     <_>3 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 3 -1.0</_>
     <_>8 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 4 -1.0</_>
     <_>6 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 8 -1.0</_>
     <_>2 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 4 -1.0</_>
     <_>1 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 8 -1.0</_>
     <_>11 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 4 -1.0</_>
     <_>6 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 2 -1.0</_>
     <_>7 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 3 -1.0</_>
     <_>6 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 1 -1.0</_>
     <_>13 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 5 -1.0</_>
     <_>12 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 9 2 -1.0</_>
     <_>4 5 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 3 -1.0</_>
     <_>8 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 8 -1.0</_>
     <_>0 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 1 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 3 -1.0</_>
     <_>3 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 2 -1.0</_>
     <_>2 12 2 1 2.0</_>
     <_>4 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 1 3 -1.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 2 1 -1.0</_>
     <_>5 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 1 -1.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1.0</_>
     <_>2 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 4 -1.0</_>
     <_>9 6 1 2 2.0</_>
     <_>10 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 2 -1.0</_>
     <_>5 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 10 -1.0</_>
     <_>7 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 12 -1.0</_>
     <_>3 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 3 -1.0</_>
     <_>7 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 3 -1.0</_>
     <_>5 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 2 -1.0</_>
     <_>10 12 1 1 2.0</_>
     <_>11 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 1 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 4 -1.0</_>
     <_>12 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 1 -1.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 4 -1.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 14 -1.0</_>
     <_>7 0 7 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 4 -1.0</_>
     <_>7 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 7 -1.0</_>
     <_>9 4 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 4 -1.0</_>
     <_>5 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 1 2 -1.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 2 -1.0</_>
     <_>4 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 4 -1.0</_>
     <_>10 10 1 2 2.0</_>
     <_>11 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.0</_>
     <_>4 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 2 -1.0</_>
     <_>4 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.0</_>
     <_>8 5 1 2 2.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 1 -1.0</_>
     <_>10 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 4 -1.0</_>
     <_>0 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 4 -1.0</_>
     <_>2 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 4 -1.0</_>
     <_>7 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 3 2 -1.0</_>
     <_>0 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 1 -1.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 7 -1.0</_>
     <_>3 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 6 -1.0</_>
     <_>5 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 6 -1.0</_>
     <_>5 3 1 3 2.0</_>
     <_>6 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 6 -1.0</_>
     <_>3 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 9 4 -1.0</_>
     <_>2 3 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 12 -1.0</_>
     <_>1 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 10 -1.0</_>
     <_>5 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 2 -1.0</_>
     <_>7 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 9 -1.0</_>
     <_>12 5 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 4 -1.0</_>
     <_>2 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 5 -1.0</_>
     <_>8 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 4 -1.0</_>
     <_>6 0 4 2 2.0</_>
     <_>10 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 8 4 -1.0</_>
     <_>3 7 4 2 2.0</_>
     <_>7 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 6 -1.0</_>
     <_>8 3 1 3 2.0</_>
     <_>9 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>10 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 7 6 -1.0</_>
     <_>0 9 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 12 -1.0</_>
     <_>5 2 1 6 2.0</_>
     <_>6 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 4 -1.0</_>
     <_>2 1 1 2 2.0</_>
     <_>3 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 8 1 -1.0</_>
     <_>4 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 1 -1.0</_>
     <_>10 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 2 -1.0</_>
     <_>1 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 3 -1.0</_>
     <_>4 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 2 -1.0</_>
     <_>5 8 3 1 2.0</_>
     <_>8 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 2 -1.0</_>
     <_>10 11 1 1 2.0</_>
     <_>11 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 8 -1.0</_>
     <_>8 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 1 2 -1.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 3 -1.0</_>
     <_>6 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 4 -1.0</_>
     <_>10 6 1 2 2.0</_>
     <_>11 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 12 2 -1.0</_>
     <_>1 13 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 4 2 -1.0</_>
     <_>4 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 8 -1.0</_>
     <_>5 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 10 4 -1.0</_>
     <_>2 7 5 2 2.0</_>
     <_>7 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 5 -1.0</_>
     <_>10 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 1 2 -1.0</_>
     <_>2 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 6 -1.0</_>
     <_>1 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 2 -1.0</_>
     <_>9 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 8 -1.0</_>
     <_>1 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 10 -1.0</_>
     <_>2 1 6 5 2.0</_>
     <_>8 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 4 -1.0</_>
     <_>7 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 7 -1.0</_>
     <_>9 4 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 8 -1.0</_>
     <_>5 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 5 2 -1.0</_>
     <_>6 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 1 2 -1.0</_>
     <_>8 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 4 -1.0</_>
     <_>0 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 2 -1.0</_>
     <_>8 8 2 1 2.0</_>
     <_>10 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 2 -1.0</_>
     <_>0 1 3 1 2.0</_>
     <_>3 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.0</_>
     <_>6 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 4 -1.0</_>
     <_>0 5 2 2 2.0</_>
     <_>2 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 10 -1.0</_>
     <_>3 2 5 5 2.0</_>
     <_>8 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 11 4 -1.0</_>
     <_>0 5 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 3 -1.0</_>
     <_>7 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 6 -1.0</_>
     <_>8 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 1 -1.0</_>
     <_>5 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 8 8 -1.0</_>
     <_>4 10 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 10 -1.0</_>
     <_>12 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 4 -1.0</_>
     <_>3 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 8 -1.0</_>
     <_>0 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 4 -1.0</_>
     <_>2 5 5 2 2.0</_>
     <_>7 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 2 -1.0</_>
     <_>3 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 10 -1.0</_>
     <_>0 7 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 2 3 -1.0</_>
     <_>4 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 4 -1.0</_>
     <_>9 0 1 2 2.0</_>
     <_>10 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 2 -1.0</_>
     <_>12 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 5 2 -1.0</_>
     <_>9 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 2 -1.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 3 -1.0</_>
     <_>1 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 4 -1.0</_>
     <_>1 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 6 -1.0</_>
     <_>3 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 3 -1.0</_>
     <_>5 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 5 -1.0</_>
     <_>7 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 4 -1.0</_>
     <_>10 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 2 -1.0</_>
     <_>2 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 6 -1.0</_>
     <_>3 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 2 -1.0</_>
     <_>4 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 8 -1.0</_>
     <_>13 5 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 2 -1.0</_>
     <_>9 12 1 1 2.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 9 -1.0</_>
     <_>9 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 3 2 -1.0</_>
     <_>0 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 1 -1.0</_>
     <_>4 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1.0</_>
     <_>1 6 2 1 2.0</_>
     <_>3 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 8 -1.0</_>
     <_>4 3 2 4 2.0</_>
     <_>6 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 4 -1.0</_>
     <_>2 3 6 2 2.0</_>
     <_>8 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.0</_>
     <_>4 0 1 1 2.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 4 -1.0</_>
     <_>3 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 6 -1.0</_>
     <_>2 0 2 3 2.0</_>
     <_>4 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 2 -1.0</_>
     <_>5 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 4 -1.0</_>
     <_>5 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 7 4 -1.0</_>
     <_>0 9 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 5 2 -1.0</_>
     <_>0 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 8 13 -1.0</_>
     <_>9 1 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 3 -1.0</_>
     <_>8 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 5 -1.0</_>
     <_>9 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 3 -1.0</_>
     <_>4 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1.0</_>
     <_>5 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 2 -1.0</_>
     <_>4 4 1 1 2.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 1 -1.0</_>
     <_>8 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 2 1 -1.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 6 -1.0</_>
     <_>7 8 3 3 2.0</_>
     <_>10 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 2 -1.0</_>
     <_>6 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 2 -1.0</_>
     <_>8 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 6 -1.0</_>
     <_>12 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 8 -1.0</_>
     <_>0 2 7 4 2.0</_>
     <_>7 6 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 1 -1.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 1 2 -1.0</_>
     <_>0 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 2 -1.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 9 -1.0</_>
     <_>9 0 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 2 -1.0</_>
     <_>9 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 5 2 -1.0</_>
     <_>5 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 1 8 -1.0</_>
     <_>4 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 2 -1.0</_>
     <_>2 4 1 1 2.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 1 6 -1.0</_>
     <_>9 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 8 -1.0</_>
     <_>1 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 6 -1.0</_>
     <_>8 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 2 -1.0</_>
     <_>9 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 4 -1.0</_>
     <_>8 10 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 4 -1.0</_>
     <_>7 5 3 2 2.0</_>
     <_>10 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 1 -1.0</_>
     <_>10 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 4 -1.0</_>
     <_>5 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 4 -1.0</_>
     <_>9 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 1 -1.0</_>
     <_>5 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 9 2 -1.0</_>
     <_>4 13 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 8 -1.0</_>
     <_>0 0 2 4 2.0</_>
     <_>2 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 1 2 -1.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 2 -1.0</_>
     <_>6 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 6 -1.0</_>
     <_>3 3 4 3 2.0</_>
     <_>7 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 9 -1.0</_>
     <_>1 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 2 -1.0</_>
     <_>6 9 2 1 2.0</_>
     <_>8 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 4 -1.0</_>
     <_>0 4 2 2 2.0</_>
     <_>2 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 4 -1.0</_>
     <_>2 2 5 2 2.0</_>
     <_>7 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 1 3 -1.0</_>
     <_>7 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 6 -1.0</_>
     <_>9 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 2 -1.0</_>
     <_>7 1 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 10 -1.0</_>
     <_>6 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 6 -1.0</_>
     <_>0 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 2 -1.0</_>
     <_>6 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 2 -1.0</_>
     <_>1 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 1 -1.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 1 2 -1.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 6 -1.0</_>
     <_>8 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 4 -1.0</_>
     <_>6 10 1 2 2.0</_>
     <_>7 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 6 1 -1.0</_>
     <_>8 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 4 -1.0</_>
     <_>0 2 6 2 2.0</_>
     <_>6 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 2 -1.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 9 -1.0</_>
     <_>10 4 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 10 -1.0</_>
     <_>12 4 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 2 -1.0</_>
     <_>5 5 2 1 2.0</_>
     <_>7 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 3 2 -1.0</_>
     <_>6 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 1 -1.0</_>
     <_>4 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 6 -1.0</_>
     <_>3 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 4 -1.0</_>
     <_>3 6 4 2 2.0</_>
     <_>7 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 8 -1.0</_>
     <_>8 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 2 -1.0</_>
     <_>0 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 12 -1.0</_>
     <_>0 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 1 4 -1.0</_>
     <_>9 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 6 -1.0</_>
     <_>7 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 12 -1.0</_>
     <_>9 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 8 -1.0</_>
     <_>10 1 1 4 2.0</_>
     <_>11 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 4 -1.0</_>
     <_>3 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 4 -1.0</_>
     <_>10 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 1 2 -1.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 2 -1.0</_>
     <_>9 11 1 1 2.0</_>
     <_>10 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 2 -1.0</_>
     <_>7 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 1 -1.0</_>
     <_>9 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 1 2 -1.0</_>
     <_>1 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 10 -1.0</_>
     <_>11 1 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 1 -1.0</_>
     <_>11 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 1 -1.0</_>
     <_>9 0 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 10 4 -1.0</_>
     <_>1 6 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 1 -1.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.0</_>
     <_>4 8 1 1 2.0</_>
     <_>5 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 3 2 -1.0</_>
     <_>0 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 4 -1.0</_>
     <_>10 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 3 -1.0</_>
     <_>12 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 8 1 -1.0</_>
     <_>8 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 1 -1.0</_>
     <_>8 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 2 -1.0</_>
     <_>10 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 6 -1.0</_>
     <_>1 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 10 1 -1.0</_>
     <_>5 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 8 10 -1.0</_>
     <_>1 3 4 5 2.0</_>
     <_>5 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 5 -1.0</_>
     <_>9 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 4 -1.0</_>
     <_>1 5 6 2 2.0</_>
     <_>7 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 4 -1.0</_>
     <_>3 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 2 -1.0</_>
     <_>3 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 3 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 4 -1.0</_>
     <_>5 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 3 -1.0</_>
     <_>6 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 2 -1.0</_>
     <_>8 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 10 -1.0</_>
     <_>7 3 1 5 2.0</_>
     <_>8 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 3 2 -1.0</_>
     <_>1 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 3 -1.0</_>
     <_>13 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 11 6 -1.0</_>
     <_>3 9 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 3 -1.0</_>
     <_>6 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 4 -1.0</_>
     <_>9 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 2 -1.0</_>
     <_>3 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 6 -1.0</_>
     <_>7 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 1 -1.0</_>
     <_>1 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 2 -1.0</_>
     <_>10 8 2 1 2.0</_>
     <_>12 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 6 -1.0</_>
     <_>4 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 3 -1.0</_>
     <_>5 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 2 -1.0</_>
     <_>4 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 1 2 -1.0</_>
     <_>7 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 7 6 -1.0</_>
     <_>6 6 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 2 -1.0</_>
     <_>8 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 6 -1.0</_>
     <_>13 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 4 -1.0</_>
     <_>3 3 4 2 2.0</_>
     <_>7 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 1 -1.0</_>
     <_>8 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 2 -1.0</_>
     <_>8 1 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 8 -1.0</_>
     <_>2 0 1 4 2.0</_>
     <_>3 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 3 -1.0</_>
     <_>4 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 1 -1.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 5 2 -1.0</_>
     <_>8 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.0</_>
     <_>7 6 1 1 2.0</_>
     <_>8 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 4 -1.0</_>
     <_>8 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 4 -1.0</_>
     <_>9 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 10 1 -1.0</_>
     <_>9 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 10 -1.0</_>
     <_>4 4 4 5 2.0</_>
     <_>8 9 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 8 -1.0</_>
     <_>5 2 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 6 -1.0</_>
     <_>1 0 1 3 2.0</_>
     <_>2 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 12 8 -1.0</_>
     <_>6 6 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 3 2 -1.0</_>
     <_>1 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 3 -1.0</_>
     <_>6 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 4 -1.0</_>
     <_>6 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 8 4 -1.0</_>
     <_>1 11 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 2 -1.0</_>
     <_>6 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 1 -1.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 13 4 -1.0</_>
     <_>1 12 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 4 -1.0</_>
     <_>2 1 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 2 -1.0</_>
     <_>9 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 4 -1.0</_>
     <_>13 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 5 -1.0</_>
     <_>12 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 2 1 -1.0</_>
     <_>13 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 1 -1.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 2 -1.0</_>
     <_>1 7 1 1 2.0</_>
     <_>2 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 3 -1.0</_>
     <_>11 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1.0</_>
     <_>5 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 8 -1.0</_>
     <_>3 1 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 4 -1.0</_>
     <_>8 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 1 2 -1.0</_>
     <_>8 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 8 -1.0</_>
     <_>4 5 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 4 -1.0</_>
     <_>6 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 1 2 -1.0</_>
     <_>3 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 7 2 -1.0</_>
     <_>7 8 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 2 -1.0</_>
     <_>12 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 4 -1.0</_>
     <_>6 9 1 2 2.0</_>
     <_>7 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 4 -1.0</_>
     <_>2 0 1 2 2.0</_>
     <_>3 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 6 -1.0</_>
     <_>0 4 2 3 2.0</_>
     <_>2 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 4 -1.0</_>
     <_>9 10 2 2 2.0</_>
     <_>11 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 2 -1.0</_>
     <_>8 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 6 -1.0</_>
     <_>2 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 8 -1.0</_>
     <_>4 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 2 -1.0</_>
     <_>6 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 12 -1.0</_>
     <_>1 2 2 6 2.0</_>
     <_>3 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 6 3 -1.0</_>
     <_>6 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 2 -1.0</_>
     <_>1 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 6 1 -1.0</_>
     <_>3 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 9 4 -1.0</_>
     <_>2 10 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 6 -1.0</_>
     <_>0 7 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 3 -1.0</_>
     <_>3 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 2 -1.0</_>
     <_>11 8 1 1 2.0</_>
     <_>12 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 3 -1.0</_>
     <_>7 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 2 -1.0</_>
     <_>6 5 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 1 -1.0</_>
     <_>7 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 5 8 -1.0</_>
     <_>2 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 2 -1.0</_>
     <_>4 4 4 1 2.0</_>
     <_>8 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 2 -1.0</_>
     <_>6 3 4 1 2.0</_>
     <_>10 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 11 -1.0</_>
     <_>5 0 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 4 -1.0</_>
     <_>4 2 4 2 2.0</_>
     <_>8 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.0</_>
     <_>5 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 2 -1.0</_>
     <_>6 10 1 1 2.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 2 -1.0</_>
     <_>8 10 1 1 2.0</_>
     <_>9 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 4 -1.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>9 5 1 1 2.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 1 -1.0</_>
     <_>5 0 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 4 -1.0</_>
     <_>9 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 5 2 -1.0</_>
     <_>0 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 5 9 -1.0</_>
     <_>1 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 1 -1.0</_>
     <_>6 11 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 2 -1.0</_>
     <_>10 5 1 1 2.0</_>
     <_>11 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 4 -1.0</_>
     <_>0 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 7 -1.0</_>
     <_>5 3 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 4 -1.0</_>
     <_>6 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 5 -1.0</_>
     <_>7 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 2 -1.0</_>
     <_>12 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 8 -1.0</_>
     <_>3 6 4 4 2.0</_>
     <_>7 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 4 -1.0</_>
     <_>7 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 2 -1.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 1 -1.0</_>
     <_>2 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 5 -1.0</_>
     <_>2 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 1 -1.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 2 2 -1.0</_>
     <_>3 12 1 1 2.0</_>
     <_>4 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 1 -1.0</_>
     <_>12 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 1 4 -1.0</_>
     <_>3 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 1 -1.0</_>
     <_>11 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 6 -1.0</_>
     <_>10 3 1 3 2.0</_>
     <_>11 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 6 -1.0</_>
     <_>8 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 5 -1.0</_>
     <_>6 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 7 9 -1.0</_>
     <_>4 7 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 1 -1.0</_>
     <_>1 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 2 -1.0</_>
     <_>6 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 2 -1.0</_>
     <_>6 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 1 -1.0</_>
     <_>7 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 2 -1.0</_>
     <_>5 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 5 2 -1.0</_>
     <_>4 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 6 -1.0</_>
     <_>7 8 1 3 2.0</_>
     <_>8 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.0</_>
     <_>10 6 1 1 2.0</_>
     <_>11 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 5 -1.0</_>
     <_>7 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 7 2 -1.0</_>
     <_>3 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 8 -1.0</_>
     <_>1 4 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 1 -1.0</_>
     <_>7 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 1 2 -1.0</_>
     <_>11 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 8 -1.0</_>
     <_>11 3 1 4 2.0</_>
     <_>12 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 1 -1.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 4 -1.0</_>
     <_>1 2 6 2 2.0</_>
     <_>7 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 8 -1.0</_>
     <_>10 0 1 4 2.0</_>
     <_>11 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 1 -1.0</_>
     <_>8 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 1 -1.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 2 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 2 -1.0</_>
     <_>6 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 2 -1.0</_>
     <_>7 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 2 -1.0</_>
     <_>7 8 3 1 2.0</_>
     <_>10 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 3 -1.0</_>
     <_>10 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 4 -1.0</_>
     <_>7 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 4 -1.0</_>
     <_>7 1 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 1 -1.0</_>
     <_>6 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 2 -1.0</_>
     <_>0 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 4 -1.0</_>
     <_>6 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 6 -1.0</_>
     <_>1 0 5 3 2.0</_>
     <_>6 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 1 2 -1.0</_>
     <_>11 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 8 -1.0</_>
     <_>4 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 2 -1.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 3 -1.0</_>
     <_>5 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 2 -1.0</_>
     <_>6 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 8 6 -1.0</_>
     <_>1 11 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 1 4 -1.0</_>
     <_>7 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 6 -1.0</_>
     <_>4 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 2 -1.0</_>
     <_>8 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 1 2 -1.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 5 4 -1.0</_>
     <_>1 8 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 2 -1.0</_>
     <_>0 5 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 12 2 -1.0</_>
     <_>2 6 6 1 2.0</_>
     <_>8 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 10 -1.0</_>
     <_>0 3 1 5 2.0</_>
     <_>1 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 6 -1.0</_>
     <_>0 8 1 3 2.0</_>
     <_>1 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 9 6 -1.0</_>
     <_>4 10 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 3 -1.0</_>
     <_>0 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 3 -1.0</_>
     <_>9 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.0</_>
     <_>8 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 4 -1.0</_>
     <_>13 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 6 -1.0</_>
     <_>3 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 4 -1.0</_>
     <_>8 0 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 4 -1.0</_>
     <_>5 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.0</_>
     <_>10 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 3 -1.0</_>
     <_>8 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 8 -1.0</_>
     <_>4 2 1 4 2.0</_>
     <_>5 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 8 -1.0</_>
     <_>2 1 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 9 6 -1.0</_>
     <_>0 6 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 2 -1.0</_>
     <_>7 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 8 -1.0</_>
     <_>7 3 1 4 2.0</_>
     <_>8 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 8 6 -1.0</_>
     <_>6 10 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 11 -1.0</_>
     <_>5 3 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 2 -1.0</_>
     <_>8 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 1 -1.0</_>
     <_>13 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 8 -1.0</_>
     <_>5 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 2 -1.0</_>
     <_>0 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 4 -1.0</_>
     <_>10 4 1 2 2.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 1 -1.0</_>
     <_>2 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 2 -1.0</_>
     <_>9 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 8 -1.0</_>
     <_>7 5 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 1 4 -1.0</_>
     <_>6 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 5 2 -1.0</_>
     <_>6 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 6 2 -1.0</_>
     <_>6 11 3 1 2.0</_>
     <_>9 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 1 -1.0</_>
     <_>8 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 3 -1.0</_>
     <_>7 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 3 -1.0</_>
     <_>7 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 10 -1.0</_>
     <_>9 4 2 5 2.0</_>
     <_>11 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 6 -1.0</_>
     <_>6 5 4 3 2.0</_>
     <_>10 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 4 -1.0</_>
     <_>11 10 1 2 2.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 4 -1.0</_>
     <_>8 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 2 -1.0</_>
     <_>9 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 11 -1.0</_>
     <_>10 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 1 -1.0</_>
     <_>11 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 1 -1.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 3 -1.0</_>
     <_>5 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 6 -1.0</_>
     <_>8 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 4 -1.0</_>
     <_>0 0 7 2 2.0</_>
     <_>7 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 10 2 -1.0</_>
     <_>4 7 5 1 2.0</_>
     <_>9 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 3 2 -1.0</_>
     <_>1 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 6 -1.0</_>
     <_>2 1 5 3 2.0</_>
     <_>7 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 6 -1.0</_>
     <_>10 8 2 3 2.0</_>
     <_>12 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 2 -1.0</_>
     <_>12 9 1 1 2.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 3 -1.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 2 -1.0</_>
     <_>6 3 1 1 2.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 6 -1.0</_>
     <_>3 0 2 3 2.0</_>
     <_>5 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 9 6 -1.0</_>
     <_>0 5 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 2 -1.0</_>
     <_>5 8 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 2 -1.0</_>
     <_>10 1 1 1 2.0</_>
     <_>11 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.0</_>
     <_>5 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 8 2 -1.0</_>
     <_>5 9 4 1 2.0</_>
     <_>9 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 4 -1.0</_>
     <_>5 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 12 1 -1.0</_>
     <_>7 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 8 -1.0</_>
     <_>9 2 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 3 -1.0</_>
     <_>2 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 13 8 -1.0</_>
     <_>1 9 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 3 -1.0</_>
     <_>1 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 2 -1.0</_>
     <_>10 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 2 -1.0</_>
     <_>9 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 2 -1.0</_>
     <_>6 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1.0</_>
     <_>4 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 2 -1.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 1 -1.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 1 8 -1.0</_>
     <_>3 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 6 2 -1.0</_>
     <_>5 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 4 -1.0</_>
     <_>4 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 1 -1.0</_>
     <_>2 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 7 12 -1.0</_>
     <_>4 6 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 4 -1.0</_>
     <_>10 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 6 -1.0</_>
     <_>9 1 1 3 2.0</_>
     <_>10 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 6 -1.0</_>
     <_>5 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 2 -1.0</_>
     <_>9 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 8 -1.0</_>
     <_>8 5 2 4 2.0</_>
     <_>10 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 5 8 -1.0</_>
     <_>0 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 10 -1.0</_>
     <_>4 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 5 -1.0</_>
     <_>2 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 9 -1.0</_>
     <_>12 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 6 -1.0</_>
     <_>10 0 1 3 2.0</_>
     <_>11 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 2 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 1 -1.0</_>
     <_>4 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 1 2 -1.0</_>
     <_>1 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 2 -1.0</_>
     <_>5 6 2 1 2.0</_>
     <_>7 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 4 -1.0</_>
     <_>0 0 6 2 2.0</_>
     <_>6 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 1 -1.0</_>
     <_>11 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 1 2 -1.0</_>
     <_>11 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 2 -1.0</_>
     <_>10 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 2 -1.0</_>
     <_>4 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 2 -1.0</_>
     <_>0 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 2 -1.0</_>
     <_>6 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 4 -1.0</_>
     <_>5 0 1 2 2.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 12 4 -1.0</_>
     <_>1 8 6 2 2.0</_>
     <_>7 10 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 1 -1.0</_>
     <_>1 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 4 -1.0</_>
     <_>9 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 8 -1.0</_>
     <_>0 0 3 4 2.0</_>
     <_>3 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 2 -1.0</_>
     <_>6 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.0</_>
     <_>5 4 1 1 2.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 13 -1.0</_>
     <_>8 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 1 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 11 -1.0</_>
     <_>8 3 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 3 -1.0</_>
     <_>5 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 4 -1.0</_>
     <_>3 4 2 2 2.0</_>
     <_>5 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 2 -1.0</_>
     <_>8 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 6 -1.0</_>
     <_>9 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1.0</_>
     <_>13 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 14 -1.0</_>
     <_>6 7 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 1 -1.0</_>
     <_>7 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 3 -1.0</_>
     <_>7 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 1 -1.0</_>
     <_>5 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 4 -1.0</_>
     <_>0 10 2 2 2.0</_>
     <_>2 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 4 -1.0</_>
     <_>8 3 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 4 -1.0</_>
     <_>2 10 1 2 2.0</_>
     <_>3 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 8 -1.0</_>
     <_>6 5 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 8 2 -1.0</_>
     <_>10 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 2 -1.0</_>
     <_>5 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 2 -1.0</_>
     <_>7 3 1 1 2.0</_>
     <_>8 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 4 -1.0</_>
     <_>12 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 2 -1.0</_>
     <_>3 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 8 -1.0</_>
     <_>10 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 8 -1.0</_>
     <_>6 0 2 4 2.0</_>
     <_>8 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 2 -1.0</_>
     <_>4 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 2 -1.0</_>
     <_>4 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 6 -1.0</_>
     <_>7 4 2 3 2.0</_>
     <_>9 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 2 -1.0</_>
     <_>6 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 2 -1.0</_>
     <_>8 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 3 -1.0</_>
     <_>7 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 2 -1.0</_>
     <_>11 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 2 -1.0</_>
     <_>2 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 1 -1.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 10 -1.0</_>
     <_>2 2 5 5 2.0</_>
     <_>7 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 2 -1.0</_>
     <_>2 10 3 1 2.0</_>
     <_>5 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 7 -1.0</_>
     <_>4 3 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 3 -1.0</_>
     <_>6 2 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 1 -1.0</_>
     <_>8 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 2 -1.0</_>
     <_>4 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 8 -1.0</_>
     <_>5 6 3 4 2.0</_>
     <_>8 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 8 2 -1.0</_>
     <_>0 9 4 1 2.0</_>
     <_>4 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 4 2 -1.0</_>
     <_>1 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 4 3 -1.0</_>
     <_>3 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 2 -1.0</_>
     <_>11 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 1 -1.0</_>
     <_>8 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 12 -1.0</_>
     <_>4 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 6 -1.0</_>
     <_>8 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 5 2 -1.0</_>
     <_>0 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.0</_>
     <_>9 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 1 -1.0</_>
     <_>7 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 10 -1.0</_>
     <_>5 8 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 2 -1.0</_>
     <_>13 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 2 -1.0</_>
     <_>3 5 1 1 2.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 2 -1.0</_>
     <_>5 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.0</_>
     <_>7 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 2 -1.0</_>
     <_>0 2 5 1 2.0</_>
     <_>5 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 1 -1.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 2 -1.0</_>
     <_>2 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 6 -1.0</_>
     <_>6 5 1 3 2.0</_>
     <_>7 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 1 4 -1.0</_>
     <_>3 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 3 -1.0</_>
     <_>1 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 10 -1.0</_>
     <_>7 4 1 5 2.0</_>
     <_>8 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 9 -1.0</_>
     <_>5 2 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 8 -1.0</_>
     <_>1 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 6 -1.0</_>
     <_>10 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 6 -1.0</_>
     <_>9 2 1 3 2.0</_>
     <_>10 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 4 -1.0</_>
     <_>6 5 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 7 2 -1.0</_>
     <_>7 4 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 9 4 -1.0</_>
     <_>1 3 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 4 -1.0</_>
     <_>12 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 4 -1.0</_>
     <_>1 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
