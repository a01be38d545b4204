<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>14</height>
  <width>14</width>
  <stageParams>
   <maxWeakCount>65</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>10</maxWeakCount>
    <stageThreshold>-3.2989657</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.030854447 0 -1 1 0.008701395 -2 -3 2 0.040679537</internalNodes>
      <leafValues>-1.5903932 0.28502995 1.8135765 -0.21567315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.013621426 0 -1 4 0.003365169 -2 -3 5 0.01635762</internalNodes>
      <leafValues>-0.13240378 1.0760283 -0.89015865 0.26302055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.018951485 0 -1 7 -0.1910576 -2 -3 8 -0.0030878196</internalNodes>
      <leafValues>-1.4083669 0.9606825 0.31072438 -0.9354982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0046770023 0 -1 10 0.0028981967 -2 -3 11 0.008900613</internalNodes>
      <leafValues>-0.05514629 0.91283405 -0.8634078 0.069840394</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.00975002 0 -1 13 0.017950457 -2 -3 14 -0.20282942</internalNodes>
      <leafValues>-0.7504036 0.37328413 -1.2408965 0.70221585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.008016946 0 -1 16 0.004369641 -2 -3 17 0.020740248</internalNodes>
      <leafValues>0.13196795 1.0279653 -0.72504336 0.12160502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.021306582 0 -1 19 -0.36476606 -2 -3 20 0.078985706</internalNodes>
      <leafValues>-0.2600904 0.8989131 -0.43800926 0.5001177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0018719027 0 -1 22 0.00068578206 -2 -3 23 -0.008324508</internalNodes>
      <leafValues>-0.13557011 0.6622688 0.14958549 -0.6326413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0031492165 0 -1 25 -0.08889408 -2 -3 26 -0.00014311328</internalNodes>
      <leafValues>0.4852599 -0.45447254 0.7535201 -0.33279204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.07323456 0 -1 28 -0.009526154 -2 -3 29 0.0048117433</internalNodes>
      <leafValues>-0.091795154 -1.1522747 0.29940018 -1.165003</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>29</maxWeakCount>
    <stageThreshold>-3.6415918</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.065363914 0 -1 30 0.017156757 -2 -3 2 0.06033796</internalNodes>
      <leafValues>-1.0990385 0.5164087 1.7753632 -0.77756286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 31 0.01590701 0 -1 16 0.00444571 -2 -3 32 0.008580321</internalNodes>
      <leafValues>-0.96465117 0.2928697 -0.33875343 1.1005348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.009844059 0 -1 34 -0.015887324 -2 -3 35 -0.0028527267</internalNodes>
      <leafValues>0.14915761 -0.878317 0.92366576 -0.06743426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.031674504 0 -1 37 -0.32034773 -2 -3 38 -0.42200458</internalNodes>
      <leafValues>-1.3855195 0.5839778 -1.600291 -0.39436862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.07084159 0 -1 40 -0.00022492191 -2 -3 41 -0.004111575</internalNodes>
      <leafValues>0.9855809 -0.077397116 0.27556264 -0.6113964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0036280137 0 -1 43 0.0030392096 -2 -3 44 0.11573482</internalNodes>
      <leafValues>-0.7277637 0.14819467 0.5763009 -0.61658823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0171353 0 -1 46 -0.037387565 -2 -3 47 0.013004385</internalNodes>
      <leafValues>-1.104005 -0.12053244 0.119122945 0.9624733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.0008481011 0 -1 49 -0.008930208 -2 -3 50 0.0023995661</internalNodes>
      <leafValues>0.7897514 -0.18828768 -0.6157533 0.0700161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.00065294595 0 -1 52 -0.0071400614 -2 -3 53 -0.05542703</internalNodes>
      <leafValues>0.7764183 -0.021399282 0.62290883 -0.3898649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0012469514 0 -1 55 0.005011032 -2 -3 56 -0.0027547874</internalNodes>
      <leafValues>-0.6950165 0.12197483 0.62894595 -0.109832816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.004278695 0 -1 58 -0.004299133 -2 -3 59 0.123523846</internalNodes>
      <leafValues>-1.31265 0.5114799 -0.34851614 0.9597951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.18238384 0 -1 61 -0.005691761 -2 -3 62 -0.014684029</internalNodes>
      <leafValues>0.02802568 -0.86280537 0.29512003 -0.9038176</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029492485 0 -1 63 -0.07049784 -2 -3 64 0.011227034</internalNodes>
      <leafValues>0.5984107 -0.4246963 -0.10715418 0.6183366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.008151924 0 -1 66 -0.0034372136 -2 -3 67 0.76040304</internalNodes>
      <leafValues>-0.5050444 0.53792715 -0.33080828 0.7064975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0028431928 0 -1 69 0.006516614 -2 -3 70 0.00026800582</internalNodes>
      <leafValues>-0.080265574 0.6500188 -0.6365659 0.06318274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.05660087 0 -1 72 -0.00396281 -2 -3 73 0.17697972</internalNodes>
      <leafValues>-1.2534875 -0.054402687 0.5042919 6.1619806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 0.0041122776 0 -1 75 -0.016764633 -2 -3 76 0.07133179</internalNodes>
      <leafValues>-1.0797246 0.114282764 -1.0427263 3.4530106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0007257778 0 -1 78 0.0021645168 -2 -3 79 0.038642414</internalNodes>
      <leafValues>-0.2654788 0.45687288 -0.45778188 0.56232363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 -0.0007656812 0 -1 81 0.003756376 -2 -3 82 0.0018147326</internalNodes>
      <leafValues>0.4839098 -0.23108353 -0.6570396 -0.02004538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.82410514 0 -1 84 -0.03426659 -2 -3 85 -0.0035303002</internalNodes>
      <leafValues>0.5476542 -1.8047937 0.34227562 -0.18700475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00604341 0 -1 87 0.0126076415 -2 -3 88 0.048604757</internalNodes>
      <leafValues>-1.4109596 6.678577 0.079658456 -1.3914573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.03761568 0 -1 90 0.007858272 -2 -3 91 -0.03487067</internalNodes>
      <leafValues>0.08366675 -1.0676618 -7.9312267 -1.233783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.08503888 0 -1 93 -0.012416188 -2 -3 94 -0.042422198</internalNodes>
      <leafValues>0.16965261 -0.45553342 -0.0074273697 1.0844953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.013435236 0 -1 96 -0.02781675 -2 -3 97 0.0010289534</internalNodes>
      <leafValues>-4.9999084 -0.96770215 -0.123675935 0.37723336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.0034998776 0 -1 99 0.016703866 -2 -3 100 -0.0044685686</internalNodes>
      <leafValues>-0.86255735 1.0251356 -0.6725613 0.1720408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.0014799198 0 -1 102 -0.014683882 -2 -3 103 0.007277373</internalNodes>
      <leafValues>-0.09324476 0.7679687 -0.49243575 0.04947904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0006430154 0 -1 105 -0.0074305683 -2 -3 106 -0.0050382074</internalNodes>
      <leafValues>-0.69256413 0.41623107 -1.6232382 -0.14329322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.06712577 0 -1 108 -0.21910621 -2 -3 109 0.37569976</internalNodes>
      <leafValues>8.780351 0.01184649 -1.3517582 -7.1252284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.1001028 0 -1 111 0.021470774 -2 -3 112 -0.0038999743</internalNodes>
      <leafValues>1.9658796 7.5896215 0.22389336 -0.20988342</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>40</maxWeakCount>
    <stageThreshold>-3.361591</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 113 0.01608948 0 -1 114 0.004657155 -2 -3 115 0.058496173</internalNodes>
      <leafValues>-1.1781187 0.18340611 1.610904 -0.39848676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 -0.0055578984 0 -1 16 0.0017475088 -2 -3 6 -0.0350273</internalNodes>
      <leafValues>-0.44865373 1.0964235 0.31502977 -1.042616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.0079737585 0 -1 118 0.0043684486 -2 -3 119 -0.008688169</internalNodes>
      <leafValues>-1.0504016 0.006423058 0.9852049 -0.013446346</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.02334921 0 -1 121 -0.0038042099 -2 -3 122 -0.58862275</internalNodes>
      <leafValues>0.9543962 -0.21211919 -1.4151517 -0.12420783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 0.002813584 0 -1 123 -0.0017187641 -2 -3 124 0.0051033595</internalNodes>
      <leafValues>-0.03519664 -0.88184625 -0.27999896 0.74923074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.008419799 0 -1 126 0.0018174764 -2 -3 127 -0.007590631</internalNodes>
      <leafValues>-0.5014019 0.57500225 0.10058877 -0.69735616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.006006861 0 -1 129 0.17574841 -2 -3 130 0.007900301</internalNodes>
      <leafValues>-0.6678546 0.42798492 -0.1745744 0.6428757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.0065661836 0 -1 132 -0.23082921 -2 -3 133 -0.0024449416</internalNodes>
      <leafValues>-0.883045 -0.10067436 -0.71973175 0.46766254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00015016002 0 -1 135 -0.027166396 -2 -3 136 -0.0019006776</internalNodes>
      <leafValues>-1.0793003 0.3466173 0.035511136 -0.7229608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0022962822 0 -1 138 0.0037685665 -2 -3 139 0.005902688</internalNodes>
      <leafValues>-0.63528216 0.15228195 -0.09322013 0.6468666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.038145874 0 -1 141 -0.10968299 -2 -3 142 -0.00046088482</internalNodes>
      <leafValues>-1.0043782 0.7372785 0.18304992 -0.46384755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 13 0.021325853 0 -1 143 -0.0981241 -2 -3 144 -0.0019413406</internalNodes>
      <leafValues>0.6000026 -0.35981542 0.75993735 -0.13221562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.45688146 0 -1 146 -0.009054061 -2 -3 147 -0.06462446</internalNodes>
      <leafValues>0.1553926 -0.4191161 -0.026750786 1.2418631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 -0.027691249 0 -1 149 -0.15013969 -2 -3 150 -0.0008978223</internalNodes>
      <leafValues>-7.1270356 -1.5339572 0.3912911 -0.1710322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0044136373 0 -1 152 -0.00582768 -2 -3 153 -0.11938916</internalNodes>
      <leafValues>-0.9804738 0.1428216 4.992078 -0.9946877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.007831099 0 -1 154 -0.0010771586 -2 -3 155 0.020377956</internalNodes>
      <leafValues>0.7884905 -0.38571143 -0.23221104 0.79830074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.009839183 0 -1 157 -0.011726154 -2 -3 158 -0.019884117</internalNodes>
      <leafValues>0.16819645 -0.7128352 -0.11908728 -1.2951221</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 -0.110137135 0 -1 160 -0.018982869 -2 -3 161 -0.0033445414</internalNodes>
      <leafValues>0.87586194 -1.3495669 0.27457118 -0.25394845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 162 -0.06581508 0 -1 163 0.111695535 -2 -3 164 -0.79650223</internalNodes>
      <leafValues>-1.3679065 -8.286775 -1.5364903 0.07515197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.0010188613 0 -1 166 0.0091019925 -2 -3 167 -0.11155995</internalNodes>
      <leafValues>-0.7432001 0.21823674 -1.1760823 0.23879042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 -0.016679063 0 -1 169 -0.05246299 -2 -3 170 0.005737799</internalNodes>
      <leafValues>-9.360799 -1.4575361 0.07530864 -1.2755392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.048283286 0 -1 172 0.00070072734 -2 -3 173 -0.040701963</internalNodes>
      <leafValues>-0.09988762 0.46095872 0.4363932 -0.78695226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 174 -0.012170544 0 -1 175 -0.022370938 -2 -3 176 0.006153591</internalNodes>
      <leafValues>-0.11098371 -1.7021307 -0.096927635 0.47004715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 0.0004960866 0 -1 178 -0.0016348199 -2 -3 72 0.0063067474</internalNodes>
      <leafValues>0.22168197 -0.5581029 0.300469 -1.1835732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.007042362 0 -1 180 -0.013733713 -2 -3 181 0.099652305</internalNodes>
      <leafValues>-6.9079905 -1.4225789 -0.022025913 1.2457501</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.0013385115 0 -1 183 -0.008649375 -2 -3 184 -0.00013585124</internalNodes>
      <leafValues>-1.6147807 -0.109147914 0.5735557 -0.2648519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.16632277 0 -1 185 0.094361745 -2 -3 186 -0.11458258</internalNodes>
      <leafValues>-0.91909885 4.44886 -0.2792606 0.23492932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 0.00036562496 0 -1 188 0.00081874745 -2 -3 189 -0.0065051103</internalNodes>
      <leafValues>-0.40846276 0.2397373 -0.61143935 0.37352934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 0.003885355 0 -1 191 0.0034633656 -2 -3 192 0.24610206</internalNodes>
      <leafValues>-0.20577942 0.23194677 -0.8459604 1.4805609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.0072896145 0 -1 66 -0.0059683374 -2 -3 194 0.0015786223</internalNodes>
      <leafValues>-0.474688 0.34760794 -0.43920034 0.1866934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 0.002536224 0 -1 196 -0.007957513 -2 -3 197 -0.0030793478</internalNodes>
      <leafValues>-1.5949646 -0.091798715 -0.58867353 0.51066345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 198 0.0019455779 0 -1 51 -0.00032660604 -2 -3 42 0.0031756172</internalNodes>
      <leafValues>0.1459277 -0.35934106 -0.1436346 0.7726587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 -0.065688536 0 -1 199 -0.00051966764 -2 -3 58 0.00742845</internalNodes>
      <leafValues>2.8027318 0.11547588 0.004364688 -1.2865592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.5746161 0 -1 201 0.012549548 -2 -3 101 -0.0013707296</internalNodes>
      <leafValues>2.084798 -0.536529 0.25089863 -0.19759518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.012103165 0 -1 203 0.07888262 -2 -3 204 0.0059897993</internalNodes>
      <leafValues>-1.064295 -9.959441 -0.06806135 0.42886308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0063774223 0 -1 206 0.0060441126 -2 -3 207 -0.3251049</internalNodes>
      <leafValues>0.084649354 -1.0081711 -0.24348581 -1.826311</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 0.09548445 0 -1 209 0.40036666 -2 -3 210 -0.013024588</internalNodes>
      <leafValues>0.022842823 0.959637 0.3935883 -0.8236216</leafValues>
     </_>
     <_>
      <internalNodes>1 0 211 0.15136692 -1 -2 212 -0.04156759</internalNodes>
      <leafValues>8.286278 -0.10265088 0.41207185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 213 0.023261856 0 -1 214 -0.009052293 -2 -3 215 0.046050973</internalNodes>
      <leafValues>-1.2935004 0.08877663 -0.93057597 0.51883054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 216 0.0063150814 0 -1 217 -0.0062212152 -2 -3 218 -0.061892428</internalNodes>
      <leafValues>-1.1416942 -0.03568212 0.89382374 -0.35040233</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>52</maxWeakCount>
    <stageThreshold>-3.3386421</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 219 -0.0642127 0 -1 220 0.0053984122 -2 -3 56 -0.0042414116</internalNodes>
      <leafValues>0.4028777 1.7733183 0.3321417 -0.85417867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 4 0.008594504 0 -1 221 0.011662197 -2 -3 222 -0.015235435</internalNodes>
      <leafValues>-1.2118824 0.00022998216 0.8662391 -0.65828955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 0.011474241 0 -1 224 0.01690576 -2 -3 225 0.017031625</internalNodes>
      <leafValues>-0.9230982 0.1084575 -0.07679173 0.9456263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.0046088374 0 -1 227 -0.23752059 -2 -3 228 -0.0024280632</internalNodes>
      <leafValues>-1.4835818 0.60570127 0.017206928 -0.87962735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 -0.0023227013 0 -1 230 -0.0013979068 -2 -3 231 -0.0007099485</internalNodes>
      <leafValues>0.8746539 0.010687368 0.019642621 -0.8166392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.00046632736 0 -1 233 -0.19554785 -2 -3 234 -0.04585286</internalNodes>
      <leafValues>-1.0561962 -0.13007574 -0.64692867 0.50705224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.0022065702 0 -1 236 -0.003447635 -2 -3 237 0.0052159186</internalNodes>
      <leafValues>0.6138455 -0.21201165 -0.65561974 0.24984871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 0.0015407891 0 -1 239 0.06648288 -2 -3 240 -0.00028095517</internalNodes>
      <leafValues>-0.8233708 0.073801205 0.45243946 -0.3529026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.0250731 0 -1 242 -0.0037687146 -2 -3 243 0.004963506</internalNodes>
      <leafValues>0.8374067 0.0062809587 -0.5372193 0.20376393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.02787469 0 -1 245 0.013039993 -2 -3 246 0.106191985</internalNodes>
      <leafValues>0.6598188 -0.3370258 -0.3045352 0.90773666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 -0.1072208 0 -1 248 0.10663381 -2 -3 249 0.012106568</internalNodes>
      <leafValues>-1.2845192 0.48556006 -0.10678077 0.47087133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 -0.1600924 0 -1 251 0.0019308721 -2 -3 252 0.65638125</internalNodes>
      <leafValues>-0.2805965 1.6350453 -0.14243782 0.92498964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 -0.00026265054 0 -1 254 -0.0018106108 -2 -3 255 0.0022900044</internalNodes>
      <leafValues>0.5492294 -0.19538508 -0.5059889 0.21666119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 -0.0011487915 0 -1 257 -0.00025106175 -2 -3 258 0.58955336</internalNodes>
      <leafValues>0.47765735 -0.14534764 -0.38856798 0.9886304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 0.0038927547 0 -1 259 0.0048608193 -2 -3 260 0.022703458</internalNodes>
      <leafValues>-0.298643 0.26227176 -1.3458241 0.07001547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 261 -0.020046338 0 -1 262 -0.0113656325 -2 -3 98 -0.0035343731</internalNodes>
      <leafValues>0.42705777 -1.3425497 -0.7136591 0.13487634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 0.038770534 0 -1 263 0.008731582 -2 -3 264 -0.025075031</internalNodes>
      <leafValues>-0.26796353 0.25267157 -8.041473 -1.2703804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.0015731652 0 -1 266 -0.00032121013 -2 -3 267 -0.0024877873</internalNodes>
      <leafValues>0.100805216 -0.48730284 -0.48056522 0.5309545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.003754119 0 -1 268 -0.0025992086 -2 -3 269 0.0011644682</internalNodes>
      <leafValues>0.34266147 -0.9798457 -0.08949114 0.4773237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 270 -0.014786007 0 -1 271 -0.007154717 -2 -3 272 -0.08799648</internalNodes>
      <leafValues>-0.12483575 -1.2221905 -0.051419716 0.5299459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 -0.14458734 0 -1 274 0.0005879408 -2 -3 155 -0.0112142535</internalNodes>
      <leafValues>-0.7295581 1.6929222 0.40247688 -0.15552956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.002424254 0 -1 276 0.30549815 -2 -3 277 0.0927791</internalNodes>
      <leafValues>-0.30654353 0.54967546 0.37739486 -0.4405449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.0032250946 0 -1 279 -0.004292245 -2 -3 280 -0.017602097</internalNodes>
      <leafValues>0.48934236 -0.06577177 -0.50164807 0.1007485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.017743723 0 -1 184 -0.0007575549 -2 -3 282 -0.04468985</internalNodes>
      <leafValues>0.30672 -0.14034326 -1.3006392 0.17191903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 -0.06880988 0 -1 284 0.0111914035 -2 -3 285 -0.05879554</internalNodes>
      <leafValues>-0.7939556 -7.554605 -0.59819233 0.11717792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.032212004 0 -1 287 0.003835983 -2 -3 288 -0.02699651</internalNodes>
      <leafValues>-0.15046981 0.43024737 1.4023154 0.14289351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.0030621202 0 -1 290 0.005446867 -2 -3 291 -0.3481114</internalNodes>
      <leafValues>0.17941116 -0.88000774 1.233877 -0.47333145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 0.008591954 0 -1 293 0.0010786874 -2 -3 294 -0.16878358</internalNodes>
      <leafValues>-0.16061114 0.26869917 0.8507518 -1.3746319</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.15866095 0 -1 296 -0.26841772 -2 -3 297 0.16187713</internalNodes>
      <leafValues>-7.1776013 -1.2989253 0.06954275 -0.8146799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.022864576 0 -1 299 0.12934199 -2 -3 300 -0.001704819</internalNodes>
      <leafValues>0.06797157 -0.87536 -2.1378741 -0.5079646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.0013081823 0 -1 302 -0.030434595 -2 -3 23 -0.010195146</internalNodes>
      <leafValues>-0.67617637 0.25584275 0.405072 -0.41880146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 0.07303071 0 -1 304 0.018439958 -2 -3 305 0.039098315</internalNodes>
      <leafValues>-0.13779163 0.93888575 0.49305886 3.348766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 -0.03457325 0 -1 307 -0.010234427 -2 -3 306 -0.00725263</internalNodes>
      <leafValues>-7.734213 -1.2274102 0.3417707 -0.11278906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.015623579 0 -1 309 0.004118574 -2 -3 310 0.036660492</internalNodes>
      <leafValues>0.11658828 -0.70356923 -0.8727238 1.6194445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.004039794 0 -1 312 0.018775802 -2 -3 313 -0.0355515</internalNodes>
      <leafValues>-0.08611263 0.36352953 1.2148101 -1.023958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.018039579 0 -1 315 -0.06395044 -2 -3 316 -0.11533271</internalNodes>
      <leafValues>-0.3203719 0.20887303 -0.82138294 0.3958008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.001211894 0 -1 318 -0.0038580508 -2 -3 319 0.4077246</internalNodes>
      <leafValues>0.10187896 -0.5060095 0.28251788 -0.80113065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.00042027794 0 -1 24 -0.013050853 -2 -3 321 0.09635614</internalNodes>
      <leafValues>0.7929127 0.056802727 -0.31292182 1.5379977</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.06539244 0 -1 323 -0.46134698 -2 -3 324 -0.0050530834</internalNodes>
      <leafValues>4.591271 -0.93116903 0.46966758 -0.08241141</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 0.0032025247 0 -1 325 0.004529815 -2 -3 326 0.011887983</internalNodes>
      <leafValues>-0.22467074 0.3219354 0.9248386 0.021834174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 0.0006302026 0 -1 328 0.028652744 -2 -3 329 0.013661973</internalNodes>
      <leafValues>-0.44301856 0.63382083 0.026575612 0.63869286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 0.008143974 0 -1 331 -0.005071125 -2 -3 332 -0.10456411</internalNodes>
      <leafValues>0.34579286 -0.076927856 -8.373925 -0.9035984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 0.007978035 0 -1 114 -0.020422308 -2 -3 334 -0.044923402</internalNodes>
      <leafValues>2.724115 0.008446798 1.8611258 -1.6373886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 -0.12737669 0 -1 28 -0.012672046 -2 -3 336 0.00057461776</internalNodes>
      <leafValues>-0.048471324 -1.0079354 -0.25379732 0.21225032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.0046960097 0 -1 338 -0.005902596 -2 -3 339 0.0052505834</internalNodes>
      <leafValues>0.32447454 -0.10414626 -1.0958581 0.027307186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 -0.110664554 0 -1 341 -0.001490975 -2 -3 342 0.08656542</internalNodes>
      <leafValues>1.1540291 -0.10169515 -0.14170778 0.38574868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.007965853 0 -1 344 -0.0041868067 -2 -3 345 0.12660074</internalNodes>
      <leafValues>0.2954554 -0.091616705 -1.1867021 6.437032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 -0.016097346 0 -1 347 0.109409675 -2 -3 348 -0.0050667915</internalNodes>
      <leafValues>0.46654335 -0.7782627 0.26190096 -0.25657552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0022152043 0 -1 349 -0.036426425 -2 -3 350 -0.0178037</internalNodes>
      <leafValues>-0.6984485 0.03951444 0.6960129 -0.03178279</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.04526372 0 -1 177 0.00028944586 -2 -3 352 0.29626238</internalNodes>
      <leafValues>-0.18295561 0.19343016 -1.3049417 -7.4744606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 -0.013255119 0 -1 354 0.026611269 -2 -3 355 0.042213075</internalNodes>
      <leafValues>-1.119569 2.491454 0.06851271 -0.8654676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 -0.06512446 0 -1 356 0.035004184 -2 -3 357 0.1888166</internalNodes>
      <leafValues>1.1738496 8.610476 -0.03759738 2.1847641</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>55</maxWeakCount>
    <stageThreshold>-2.949328</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 358 -0.01692757 0 -1 116 -0.0055541378 -2 -3 220 0.007595445</internalNodes>
      <leafValues>1.7036809 0.30792454 -0.80908823 0.35008103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 0 0.061954252 0 -1 359 -0.10033233 -2 -3 277 0.075684376</internalNodes>
      <leafValues>-1.6844593 -0.4360013 0.87432325 -0.64995337</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.08838616 0 -1 361 -0.015137811 -2 -3 362 0.025531754</internalNodes>
      <leafValues>1.0019466 -0.20786893 -0.62875617 0.26344356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.021368697 0 -1 363 -0.0011219871 -2 -3 364 0.0055292374</internalNodes>
      <leafValues>0.12702474 -0.7063674 0.055199776 0.97066605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.0054334328 0 -1 366 0.0054037655 -2 -3 367 0.0022876733</internalNodes>
      <leafValues>-0.3197642 0.55208766 -0.8293462 0.041333467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 -0.011652188 0 -1 369 -0.35928765 -2 -3 370 0.023215365</internalNodes>
      <leafValues>-0.8393284 0.45259666 -0.68081576 0.17411508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.0040211994 0 -1 372 -0.003255433 -2 -3 373 -0.00376433</internalNodes>
      <leafValues>0.74196994 -0.097266264 -0.87657464 -0.14863996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.015413274 0 -1 161 -0.05171101 -2 -3 375 -0.008742316</internalNodes>
      <leafValues>-2.0722327 -0.26902243 0.7526098 -0.01564093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 0.0070140697 0 -1 377 0.53111523 -2 -3 378 -0.0031283333</internalNodes>
      <leafValues>-0.42921534 0.6334726 0.65719515 -0.08471827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 -0.0003522205 0 -1 24 0.003531057 -2 -3 380 -0.0043769153</internalNodes>
      <leafValues>-0.17976485 0.6002019 0.36204818 -0.5348196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 381 -0.11311655 0 -1 382 -0.055184223 -2 -3 383 0.0013933658</internalNodes>
      <leafValues>0.07111179 -0.8348119 -0.14163779 0.44434175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 0.002021824 0 -1 384 -0.08733477 -2 -3 385 -0.0021335294</internalNodes>
      <leafValues>-1.1524991 -0.10953566 -0.42825946 0.6164766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.0018611497 0 -1 387 0.06020251 -2 -3 388 -0.0007532388</internalNodes>
      <leafValues>0.33180642 -0.7062354 0.12772045 -0.55159616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0023214417 0 -1 389 0.042447105 -2 -3 390 0.0013885472</internalNodes>
      <leafValues>-0.65813303 0.13462624 -0.20027646 0.39004242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 -0.063996345 0 -1 392 -0.008753145 -2 -3 393 -0.24141538</internalNodes>
      <leafValues>2.815824 -1.5173903 -0.8391609 0.09939271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.034460507 0 -1 395 -0.062639385 -2 -3 396 -0.0014890132</internalNodes>
      <leafValues>1.4438863 -1.8365945 0.27344525 -0.21676873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 -0.012471788 0 -1 398 0.063810945 -2 -3 399 0.0024785541</internalNodes>
      <leafValues>-0.934426 0.62437826 0.16373207 -0.53041375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 0.00054796855 0 -1 243 0.0035605016 -2 -3 401 0.010105175</internalNodes>
      <leafValues>-0.5047097 0.19048111 0.38652492 -0.59559375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 -0.008409954 0 -1 402 -0.007730473 -2 -3 403 -0.0010217754</internalNodes>
      <leafValues>-0.608681 0.711661 0.12486586 -0.384324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.0074352687 0 -1 405 0.21433935 -2 -3 170 -0.004025361</internalNodes>
      <leafValues>-1.2946569 4.211079 -0.80750215 0.103584334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0053966455 0 -1 406 0.007831087 -2 -3 407 0.04034307</internalNodes>
      <leafValues>0.07207563 -1.4385546 -1.2991567 5.209351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.012738775 0 -1 409 -0.071020246 -2 -3 410 -0.04292669</internalNodes>
      <leafValues>-0.5935418 0.10046771 0.87007135 -1.761879</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0009260663 0 -1 412 0.00078664545 -2 -3 413 0.017158061</internalNodes>
      <leafValues>-0.13330473 0.5662633 -0.26003298 0.6938611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.594762 0 -1 414 -0.21315226 -2 -3 415 -0.007018834</internalNodes>
      <leafValues>1.5515496 8.3387375 0.0070393067 -1.1662939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.0006051284 0 -1 417 -0.020663518 -2 -3 418 0.0064729243</internalNodes>
      <leafValues>0.60157275 -0.46043795 -0.07887951 0.46855107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.32176787 0 -1 420 -0.007556892 -2 -3 192 0.20494895</internalNodes>
      <leafValues>1.3032957 -0.06282466 -0.16345823 0.451706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 -0.018815883 0 -1 422 0.0028859712 -2 -3 423 0.1886586</internalNodes>
      <leafValues>0.3604811 -0.8290359 -0.32900006 0.38295874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0046490347 0 -1 425 0.00084861997 -2 -3 204 0.007807673</internalNodes>
      <leafValues>0.47639272 -0.36421904 -0.33225018 0.4606352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.00010564299 0 -1 426 0.0016747769 -2 -3 427 -0.04893823</internalNodes>
      <leafValues>-0.22065325 0.35680297 0.69319695 -0.3359231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.011267658 0 -1 429 -0.030898208 -2 -3 430 0.003136821</internalNodes>
      <leafValues>2.669361 -0.66740596 -0.06839436 0.42233098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.011455037 0 -1 432 0.0024933922 -2 -3 433 -0.18342409</internalNodes>
      <leafValues>-1.234876 0.30410546 -1.4348787 0.06730707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 -0.027694382 0 -1 435 0.07915415 -2 -3 436 -0.007809997</internalNodes>
      <leafValues>-1.3134155 4.3355255 -1.256167 0.05803465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.00964249 0 -1 438 0.06984711 -2 -3 439 -0.056931756</internalNodes>
      <leafValues>0.6472725 9.10623 -0.18678562 0.2426583</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 -0.55987084 0 -1 441 -0.05593864 -2 -3 442 -0.050761055</internalNodes>
      <leafValues>-0.10487219 1.209984 0.17285267 -0.21522912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 0.0785763 0 -1 58 -0.002769726 -2 -3 444 0.026253067</internalNodes>
      <leafValues>-0.7040913 -0.00059048884 0.54670763 4.434819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.0046395073 0 -1 446 -0.0054406878 -2 -3 447 -0.11725183</internalNodes>
      <leafValues>0.33121818 -0.2418913 0.4530531 -0.41753253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.0061728833 0 -1 448 -0.005614366 -2 -3 449 -0.0039735786</internalNodes>
      <leafValues>-0.33063418 0.30078885 0.1560333 -0.4155906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.0052312827 0 -1 451 0.22722647 -2 -3 452 0.08176041</internalNodes>
      <leafValues>-0.83310044 1.7370988 0.07843535 -1.3205354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.020697193 0 -1 453 0.69489765 -2 -3 454 -0.09889546</internalNodes>
      <leafValues>-0.091528095 0.80302906 0.23177573 1.7883623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 -0.015633155 0 -1 455 -0.24026932 -2 -3 456 -0.0033927835</internalNodes>
      <leafValues>4.2298384 0.30124718 0.14040247 -0.32838103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 -0.017599506 0 -1 377 0.69684696 -2 -3 458 -0.02320937</internalNodes>
      <leafValues>0.15189457 1.9050272 0.5907457 -0.26819518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.00035550803 0 -1 460 0.0008200351 -2 -3 461 -0.10675281</internalNodes>
      <leafValues>-0.098356314 0.4104794 -0.30731356 0.4212887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.019869413 0 -1 106 -0.004884062 -2 -3 463 -0.1025183</internalNodes>
      <leafValues>-0.8704904 0.06965533 0.1803775 -1.4307898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 0.31532705 0 -1 331 0.025562089 -2 -3 54 0.00788442</internalNodes>
      <leafValues>-0.008922794 1.1887581 -1.2933445 -6.313237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 0.03820674 0 -1 466 0.03718541 -2 -3 467 0.0006601943</internalNodes>
      <leafValues>-0.17092052 0.5334232 -0.022682576 0.65958565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 -0.08863576 0 -1 469 -0.18342409 -2 -3 330 0.00046051055</internalNodes>
      <leafValues>7.2898297 -0.9438215 -0.155716 0.20443942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.016821846 0 -1 339 0.00719777 -2 -3 471 0.4021858</internalNodes>
      <leafValues>-1.0911855 0.27745864 0.014970662 1.2822834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 -0.020133551 0 -1 473 0.20218621 -2 -3 474 0.0021619604</internalNodes>
      <leafValues>-1.1749697 10.0 -0.06323187 0.36935318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.03292705 0 -1 476 0.0036987956 -2 -3 477 0.025514502</internalNodes>
      <leafValues>0.033459608 0.8515239 -0.24681881 0.15037431</leafValues>
     </_>
     <_>
      <internalNodes>1 0 478 0.021267865 -1 -2 479 0.069027506</internalNodes>
      <leafValues>8.305564 0.08253232 -0.3288281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.009708138 0 -1 290 0.0055910153 -2 -3 480 -0.0023640748</internalNodes>
      <leafValues>-0.05108932 -1.2055569 0.7837051 -0.18019047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0006216172 0 -1 481 0.002533852 -2 -3 482 0.2007232</internalNodes>
      <leafValues>0.012630463 0.62534547 -0.1688526 10.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.115269855 0 -1 484 -0.002113675 -2 -3 485 0.027513098</internalNodes>
      <leafValues>0.1153941 -0.56304425 0.20558529 -0.9603957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 0.13192965 0 -1 487 -0.0066852877 -2 -3 488 -0.0081304945</internalNodes>
      <leafValues>0.06584813 -1.0873333 0.5384056 -1.3527329</leafValues>
     </_>
     <_>
      <internalNodes>0 1 489 -0.23771845 -1 -2 490 0.015106777</internalNodes>
      <leafValues>9.349359 -0.061152387 0.5863518</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>62</maxWeakCount>
    <stageThreshold>-3.003527</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 491 -0.023832686 0 -1 492 -0.0035284185 -2 -3 493 0.0019744362</internalNodes>
      <leafValues>1.6674294 0.19140792 -0.8219079 0.26550794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 -0.043537684 0 -1 495 0.003927736 -2 -3 463 0.05880981</internalNodes>
      <leafValues>-0.28737715 0.8371057 -0.48198035 -1.5440125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.016023833 0 -1 497 0.014309242 -2 -3 498 0.049579754</internalNodes>
      <leafValues>-0.11557603 0.986238 -1.1310977 -0.19123591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 -0.009044969 0 -1 499 -0.0053132926 -2 -3 500 -0.049440965</internalNodes>
      <leafValues>0.7270132 -0.23476283 -1.4827822 -0.1870585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 0.0025973227 0 -1 33 0.011144554 -2 -3 502 0.016641729</internalNodes>
      <leafValues>-0.75419945 -0.010825864 -0.23610526 0.7237874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.025674108 0 -1 116 -0.0097861 -2 -3 65 -0.009918312</internalNodes>
      <leafValues>0.24481824 -0.5249826 0.82220817 0.06139573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.0007879266 0 -1 505 0.004535064 -2 -3 506 -0.2037327</internalNodes>
      <leafValues>-0.96111435 -0.0976299 -1.4440311 0.2910597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.00071351527 0 -1 508 0.0006768251 -2 -3 190 0.002629336</internalNodes>
      <leafValues>-0.58952296 0.12314867 0.4216805 -0.6759651</leafValues>
     </_>
     <_>
      <internalNodes>1 2 509 -0.006524669 0 -1 510 -0.004528869 -2 -3 511 -0.019554764</internalNodes>
      <leafValues>0.6264355 -0.050057698 -0.9028862 -0.097054124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 512 0.00076996104 0 -1 513 0.00082935253 -2 -3 379 -0.00013997221</internalNodes>
      <leafValues>-0.45933917 0.21099465 0.58412427 -0.118334286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.0013925869 0 -1 515 -0.0034570089 -2 -3 244 0.057945445</internalNodes>
      <leafValues>-0.6592633 0.49317554 -0.3197107 0.70755166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.00086471485 0 -1 517 0.09839532 -2 -3 518 -0.03247969</internalNodes>
      <leafValues>-0.4814097 1.2883748 -0.36337087 0.3394743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.0030407445 0 -1 520 0.010800216 -2 -3 521 0.049898103</internalNodes>
      <leafValues>0.3313952 -0.6497405 -0.46735907 0.3136856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.003129958 0 -1 522 -0.0028241961 -2 -3 523 0.0010561215</internalNodes>
      <leafValues>-0.24782754 -1.4043064 -0.3677376 0.19134186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 524 0.14388758 0 -1 525 -0.032785326 -2 -3 526 0.005534135</internalNodes>
      <leafValues>-0.916625 0.13018191 0.22975431 -1.0000893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.0038401498 0 -1 527 0.07184586 -2 -3 528 0.011454087</internalNodes>
      <leafValues>-0.04551756 -0.96367925 0.30096316 1.3159531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 529 0.055506133 0 -1 530 -0.00016455278 -2 -3 531 -0.020527497</internalNodes>
      <leafValues>0.2163098 -0.26875526 0.41783085 -1.7873503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 -0.018114703 0 -1 533 0.0092695225 -2 -3 534 0.0038403957</internalNodes>
      <leafValues>-0.7896812 -5.1697836 0.13800879 -0.7182099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 535 -0.006369382 0 -1 536 0.0058467286 -2 -3 537 0.05976809</internalNodes>
      <leafValues>0.3096089 -1.0682871 -0.3727477 0.3555691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 538 -0.55596644 0 -1 539 -0.009921137 -2 -3 540 0.0020644506</internalNodes>
      <leafValues>0.05622551 1.8138225 -0.19848748 0.306919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 541 -0.0071872594 0 -1 22 0.0006435326 -2 -3 542 0.026837783</internalNodes>
      <leafValues>-0.26053607 0.35056663 -0.40821424 0.38272396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 -0.0062434673 0 -1 544 0.004419287 -2 -3 242 -0.0026869737</internalNodes>
      <leafValues>-0.1720142 0.61833113 0.37974116 -0.5502057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.026502248 0 -1 546 0.10936098 -2 -3 547 -0.018454663</internalNodes>
      <leafValues>-1.5885962 0.5567636 -1.0380577 0.07606538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.008771455 0 -1 549 -0.0008764307 -2 -3 550 -0.0032789935</internalNodes>
      <leafValues>0.18144517 -0.3884505 0.6755368 -0.28935528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.008089708 0 -1 552 -0.027717102 -2 -3 553 -0.024487644</internalNodes>
      <leafValues>2.5489206 -1.2918398 -1.134708 0.074236594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 0.026799198 0 -1 555 0.005112356 -2 -3 556 0.0024688528</internalNodes>
      <leafValues>-0.043093257 0.48671815 -0.8260001 -0.057099476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 0.023277566 0 -1 557 0.0020326797 -2 -3 243 0.008530542</internalNodes>
      <leafValues>-0.15894543 0.24859744 -1.0151998 0.2899487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.0029156178 0 -1 559 -0.042573392 -2 -3 560 -0.00279534</internalNodes>
      <leafValues>-0.19747758 0.62042683 0.32824618 -0.27935567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.002728444 0 -1 562 -0.01133468 -2 -3 563 -0.0055491463</internalNodes>
      <leafValues>0.2773684 -0.9878717 -0.84697765 0.119318366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.030319866 0 -1 459 -0.008402243 -2 -3 565 -0.30599463</internalNodes>
      <leafValues>-1.1528016 0.04907955 -8.298172 -1.5896227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 0.13715602 0 -1 567 0.01215359 -2 -3 568 -0.022406744</internalNodes>
      <leafValues>-0.08628782 0.40781865 0.6071853 -1.0140523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 0.016126469 0 -1 570 0.004628832 -2 -3 571 0.27684802</internalNodes>
      <leafValues>0.06934806 -0.7724257 -1.5033743 3.2439287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.044953763 0 -1 573 0.002564611 -2 -3 574 0.054980785</internalNodes>
      <leafValues>-0.29182172 0.20514065 0.47908384 -0.770802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.58144295 0 -1 576 -0.02777419 -2 -3 577 -0.32837033</internalNodes>
      <leafValues>0.8917713 -0.09478204 -0.114952624 1.5200001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.0049982653 0 -1 579 0.024329334 -2 -3 224 -0.0221938</internalNodes>
      <leafValues>-1.0298086 1.866278 0.5858596 -0.026590804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 580 0.0005248826 0 -1 581 -0.19310042 -2 -3 582 0.0008892913</internalNodes>
      <leafValues>-1.0232269 -0.14390667 -0.017106768 0.58716506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 583 -0.6538892 0 -1 584 -0.01810572 -2 -3 585 -0.0128914565</internalNodes>
      <leafValues>1.256383 -2.1682396 0.84857565 -0.014197403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 586 -0.20659989 0 -1 587 -0.18387309 -2 -3 588 -0.015324073</internalNodes>
      <leafValues>-0.8132602 2.2852664 -0.50990266 0.09841316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 589 0.09271769 0 -1 590 -0.004702868 -2 -3 591 0.0015289742</internalNodes>
      <leafValues>0.71480525 -0.013037125 -0.8354409 -0.05385265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 0.005099027 0 -1 593 -0.011295665 -2 -3 594 -0.20950013</internalNodes>
      <leafValues>-1.8306499 0.073939785 1.0638275 -0.8360673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.008266522 0 -1 596 -0.33885667 -2 -3 597 -0.028381757</internalNodes>
      <leafValues>-9.779337 -1.1791692 -0.7678698 0.05632535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.016496375 0 -1 599 0.00011655566 -2 -3 600 -0.13035566</internalNodes>
      <leafValues>-0.14400168 0.21438453 4.021293 -0.81107247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0016416132 0 -1 8 0.0068877107 -2 -3 601 -0.0009734123</internalNodes>
      <leafValues>-0.3379479 0.5618278 0.3418284 -0.3053653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.0068592243 0 -1 603 0.0150636295 -2 -3 604 0.008767074</internalNodes>
      <leafValues>0.054404132 -1.2129653 -1.3363931 0.26552927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.009107089 0 -1 605 0.027753178 -2 -3 606 -0.0004019656</internalNodes>
      <leafValues>0.29481813 -0.3247323 0.08399191 -0.46353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0049717734 0 -1 608 0.01382323 -2 -3 609 0.14569208</internalNodes>
      <leafValues>0.102640554 -0.5622476 -0.74549353 1.6204275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 0.029181916 0 -1 611 -0.011836769 -2 -3 612 -0.0002756173</internalNodes>
      <leafValues>-0.8472846 -0.047796234 0.54139405 -0.42552978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.002693288 0 -1 613 -0.0063134227 -2 -3 614 -0.0142673375</internalNodes>
      <leafValues>-1.1720077 -0.08110273 0.7352274 0.067669325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 615 0.08525102 0 -1 616 0.0061195237 -2 -3 617 0.13610661</internalNodes>
      <leafValues>0.008559861 -0.671156 0.6352258 6.484863</leafValues>
     </_>
     <_>
      <internalNodes>1 0 618 0.07310675 -1 -2 311 0.004038532</internalNodes>
      <leafValues>-5.469333 0.03371706 -0.693259</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 -0.0059065577 0 -1 620 0.00025188207 -2 -3 251 0.004181822</internalNodes>
      <leafValues>-0.015620981 0.6555735 -0.3324156 0.0688578</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.06174223 0 -1 622 0.011561423 -2 -3 623 0.06249418</internalNodes>
      <leafValues>-0.060609613 0.356965 -1.0477839 1.5870433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.070103474 0 -1 385 -0.0057386584 -2 -3 625 -0.0092204735</internalNodes>
      <leafValues>-0.5719795 0.053553347 -6.005062 -1.4386051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 0.008423513 0 -1 29 0.009381107 -2 -3 627 0.012671827</internalNodes>
      <leafValues>-0.046994783 -1.5510808 0.17867966 1.3659036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 -0.16911042 0 -1 629 -0.004762225 -2 -3 630 -0.0045011695</internalNodes>
      <leafValues>0.17220215 -0.4307577 0.14825772 -1.3104529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.20820141 0 -1 632 -0.27889153 -2 -3 633 0.0022604195</internalNodes>
      <leafValues>0.4711357 3.1125119 -0.21302387 0.15033013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 -0.00082838547 0 -1 635 -0.018168874 -2 -3 636 0.037529856</internalNodes>
      <leafValues>1.0096939 0.11981054 -0.22163236 0.38643765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 -0.023940112 0 -1 638 -0.09584105 -2 -3 639 -0.23109859</internalNodes>
      <leafValues>8.744204 0.2836743 -0.86952436 -0.050886117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.017444639 0 -1 640 -0.0026801021 -2 -3 449 0.015712263</internalNodes>
      <leafValues>-0.3637507 0.099243976 -0.97873616 0.97563946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.076430276 0 -1 642 -0.00016058818 -2 -3 643 -0.09425898</internalNodes>
      <leafValues>0.17137727 -0.13264902 4.9020934 -1.139374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.00025872356 0 -1 645 -0.0009945084 -2 -3 646 -0.006029519</internalNodes>
      <leafValues>0.11089565 -0.4303464 -0.5513571 0.25815386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.23880027 0 -1 362 0.024823148 -2 -3 56 -0.010082417</internalNodes>
      <leafValues>-0.1581864 0.2100833 -0.5553961 1.0715669</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-3.3461645</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 220 0.008024313 0 -1 648 0.00821988 -2 -3 649 -0.007888763</internalNodes>
      <leafValues>-0.4966031 0.7860577 1.5962563 -0.07002188</leafValues>
     </_>
     <_>
      <internalNodes>1 2 0 0.075318664 0 -1 650 0.005966953 -2 -3 277 0.052629285</internalNodes>
      <leafValues>-0.9233426 0.18888031 0.88992333 -0.3888142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.018799432 0 -1 34 -0.015306525 -2 -3 651 -0.011639101</internalNodes>
      <leafValues>0.11625435 -0.60971075 0.9715675 -0.046511337</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.00813926 0 -1 653 0.003173222 -2 -3 654 -0.12658986</internalNodes>
      <leafValues>-0.1657976 0.6108567 0.39359894 -0.69781166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.006003691 0 -1 513 0.00046543818 -2 -3 24 0.001017391</internalNodes>
      <leafValues>-0.60574293 0.08092029 -0.14705801 0.6362116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 656 -0.0034038094 0 -1 16 0.0017388607 -2 -3 657 -0.008114825</internalNodes>
      <leafValues>-0.36749542 0.47891635 0.5935638 -0.73083067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 -0.0044282884 0 -1 659 0.03356424 -2 -3 660 0.003520328</internalNodes>
      <leafValues>-0.36785483 0.6918187 -0.8049219 -0.049042802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 -0.039120372 0 -1 662 -0.04612727 -2 -3 297 -0.13462895</internalNodes>
      <leafValues>-0.22794677 -1.2929912 -0.94363123 0.20248148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.00091796776 0 -1 663 0.00032541258 -2 -3 508 -0.00057180197</internalNodes>
      <leafValues>-0.16908352 0.6050678 0.08815272 -0.53135246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.002450828 0 -1 665 -0.09594719 -2 -3 151 -0.0041682115</internalNodes>
      <leafValues>0.2251784 -1.1703638 -0.8173194 0.1520887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 -0.0018159057 0 -1 666 -0.0046661682 -2 -3 667 0.050656356</internalNodes>
      <leafValues>0.37511665 -0.25137785 -0.56986344 1.0663407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.16774562 0 -1 362 0.038955875 -2 -3 669 0.01618974</internalNodes>
      <leafValues>-1.2591494 0.10510533 0.10129322 -1.2892007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 40 -0.0003579466 0 -1 399 0.0009253983 -2 -3 670 0.0052353144</internalNodes>
      <leafValues>0.3032393 -0.630255 -0.6828721 0.1283036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 -0.00088788907 0 -1 672 0.0014832888 -2 -3 673 0.0006790395</internalNodes>
      <leafValues>0.43143857 -0.70757776 -0.43196782 0.18531871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.00828851 0 -1 675 -0.34842163 -2 -3 676 -0.035667785</internalNodes>
      <leafValues>-1.1504852 0.07881177 -8.7743225 -1.3716017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.033070773 0 -1 678 0.6005169 -2 -3 679 -0.0011123391</internalNodes>
      <leafValues>-0.21500143 0.5700797 0.74883455 -0.03776669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.014291719 0 -1 681 0.029331325 -2 -3 682 -0.0047210194</internalNodes>
      <leafValues>-0.525595 0.17719883 0.62300366 -0.029230801</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.21717565 0 -1 684 -0.078629844 -2 -3 685 -0.024764415</internalNodes>
      <leafValues>-0.6903058 0.61008143 -0.038543213 -0.8334174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 94 -0.018130554 0 -1 301 -0.0017906714 -2 -3 686 0.0028681948</internalNodes>
      <leafValues>0.05851162 -0.40884438 0.083248526 0.92168206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 -0.0010494108 0 -1 599 -0.0035035855 -2 -3 522 -0.0161096</internalNodes>
      <leafValues>-0.2933948 0.36387312 0.64611524 -0.37567765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.14599353 0 -1 688 -0.012487175 -2 -3 689 0.11715987</internalNodes>
      <leafValues>0.3153863 1.3478447 -0.1594613 0.77741253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.0125655625 0 -1 691 0.056319676 -2 -3 692 0.04644173</internalNodes>
      <leafValues>-0.025465898 -0.8916992 0.67735124 -0.94078505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 -0.020695347 0 -1 307 0.016916633 -2 -3 694 0.0030909274</internalNodes>
      <leafValues>-1.2358638 -8.213851 -0.07928703 0.38640052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.004306689 0 -1 695 -0.028424613 -2 -3 696 0.006920845</internalNodes>
      <leafValues>2.6114979 -1.0649368 -0.1352017 0.26089975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.00025585204 0 -1 133 -0.0016758665 -2 -3 697 0.016679067</internalNodes>
      <leafValues>-0.45377228 0.2641078 -0.46326515 0.32415706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 -0.0003456098 0 -1 698 -0.00676299 -2 -3 150 -0.0010673745</internalNodes>
      <leafValues>-0.5513838 0.24888216 0.052593496 -0.50519073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 0.044574164 0 -1 700 -0.0039997613 -2 -3 701 0.0043900837</internalNodes>
      <leafValues>-0.5761174 0.07557311 -1.729844 -8.172972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 -0.0069867456 0 -1 703 -0.057580262 -2 -3 704 -0.63592935</internalNodes>
      <leafValues>-0.3659304 0.47598997 1.7350647 -0.1502197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 580 0.0025319732 0 -1 705 0.6332763 -2 -3 582 0.00024725124</internalNodes>
      <leafValues>-0.16499445 0.9749291 -0.113701634 0.595852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 0.00086067896 0 -1 629 0.010520769 -2 -3 707 -0.0018084755</internalNodes>
      <leafValues>-0.49641994 0.2703096 -0.657737 0.20594014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.0030326908 0 -1 708 0.002471656 -2 -3 709 -0.0068561817</internalNodes>
      <leafValues>-0.25622544 0.22042824 0.92789495 0.08698184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 -0.020461868 0 -1 711 0.036069848 -2 -3 712 0.08763259</internalNodes>
      <leafValues>-1.2011305 4.0168986 0.07634166 -0.7022022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.04219558 0 -1 450 -0.0060219653 -2 -3 713 -0.07592255</internalNodes>
      <leafValues>-0.8073823 0.004015729 -0.8699853 1.2317313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 714 -0.0011975771 0 -1 700 0.004752911 -2 -3 715 -0.0030070879</internalNodes>
      <leafValues>0.21938574 -0.92941666 -0.62763375 -0.023417393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.00027804854 0 -1 717 -0.017400887 -2 -3 718 0.0012731188</internalNodes>
      <leafValues>0.70581824 0.04790849 -0.5283086 0.0813902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.010546597 0 -1 720 -0.0015089596 -2 -3 35 -0.011735288</internalNodes>
      <leafValues>0.08288655 -0.39150572 0.5640055 -0.108138666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.0321858 0 -1 722 0.0080790445 -2 -3 723 -0.004233092</internalNodes>
      <leafValues>-0.4219788 0.43503806 -0.5281582 0.19509019</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 -0.00066905696 0 -1 51 -0.0014627648 -2 -3 127 0.018292502</internalNodes>
      <leafValues>0.5148801 -0.06726484 -0.3625515 0.26284704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.023760626 0 -1 726 -0.019495528 -2 -3 727 -0.009310109</internalNodes>
      <leafValues>-1.2457694 0.067625575 0.48531222 -1.1072901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 -0.0012695885 0 -1 729 -0.004921981 -2 -3 730 -0.0003989485</internalNodes>
      <leafValues>0.52705336 -0.09258957 0.11913844 -0.50072116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.020041075 0 -1 731 0.16144052 -2 -3 426 0.032348968</internalNodes>
      <leafValues>-0.54669595 1.9597476 0.086075015 -1.2280833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 732 0.0055796546 0 -1 733 0.0538687 -2 -3 734 0.08226915</internalNodes>
      <leafValues>0.03022761 7.225161 -1.3783611 0.013804941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 735 0.0055586547 0 -1 325 0.014181228 -2 -3 736 0.29093388</internalNodes>
      <leafValues>-0.00071321387 0.66014344 -0.48208764 9.956345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 -0.012491778 0 -1 738 -0.07128647 -2 -3 512 0.0012144083</internalNodes>
      <leafValues>0.21621154 -1.23453 -0.09601758 0.24698645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.1202453 0 -1 740 -0.007734038 -2 -3 741 -0.014101325</internalNodes>
      <leafValues>2.4711838 -1.4451339 -0.77661216 0.055551786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 -0.00014178568 0 -1 184 0.00045840698 -2 -3 743 -0.008629376</internalNodes>
      <leafValues>0.24508795 -0.40778518 0.23847516 -0.35432276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.0014653648 0 -1 744 -0.0013741434 -2 -3 745 -0.29876438</internalNodes>
      <leafValues>-0.42439094 0.34780002 -0.28569683 0.21219367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 -0.038851872 0 -1 747 0.004998112 -2 -3 22 0.0012573664</internalNodes>
      <leafValues>1.1891469 -1.4780802 -0.27629572 0.104212835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.007215175 0 -1 749 0.06712192 -2 -3 371 0.0026989696</internalNodes>
      <leafValues>-0.86786115 8.709386 -0.06646243 0.29728192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 -0.021868784 0 -1 750 0.01049133 -2 -3 404 -0.0004101186</internalNodes>
      <leafValues>0.5193464 -1.4469229 0.123201616 -0.2334846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.009724642 0 -1 751 -0.0012763992 -2 -3 752 -0.043372087</internalNodes>
      <leafValues>0.21803379 -0.1079607 -1.3984166 7.388908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 0.114870146 0 -1 205 0.008324032 -2 -3 754 0.5290271</internalNodes>
      <leafValues>-0.025969958 -1.1306899 0.4556892 8.401141</leafValues>
     </_>
     <_>
      <internalNodes>1 2 755 -0.008742658 0 -1 138 -0.0064827865 -2 -3 756 0.17788674</internalNodes>
      <leafValues>1.4936235 0.095629126 0.013012845 -0.5993194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 0.11141695 0 -1 758 -0.22855806 -2 -3 759 -0.002875905</internalNodes>
      <leafValues>-0.57921994 0.020131186 0.07701246 2.311368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 0.0007064763 0 -1 761 0.00048203324 -2 -3 762 0.13649724</internalNodes>
      <leafValues>-0.10405582 0.30272797 -0.3657847 1.3703845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.016869098 0 -1 764 -0.003010661 -2 -3 765 0.00025850342</internalNodes>
      <leafValues>-0.5509568 0.7358436 -0.2169238 0.09305103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0059396657 0 -1 766 -0.0018001786 -2 -3 767 0.12730429</internalNodes>
      <leafValues>0.1732062 -0.13976838 -0.8928672 4.7865095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 0.14211787 0 -1 243 0.0049945037 -2 -3 769 0.00095612963</internalNodes>
      <leafValues>-0.1232914 0.19641738 -1.1738234 1.237233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 -0.0015438215 0 -1 436 -0.003996986 -2 -3 129 0.1568681</internalNodes>
      <leafValues>-0.5795703 0.21861158 -0.2956879 0.36003125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.005013129 0 -1 772 -0.029554037 -2 -3 773 -0.0118405055</internalNodes>
      <leafValues>0.46387434 -0.013141106 0.08744223 -0.8273968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 0.008933348 0 -1 775 -0.025752712 -2 -3 776 -0.02303726</internalNodes>
      <leafValues>0.17929603 -0.1483427 -8.487394 -0.7244618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 0.0014719565 0 -1 778 0.0055180313 -2 -3 779 -0.04717934</internalNodes>
      <leafValues>-0.30488682 0.0951481 0.17929175 3.2816927</leafValues>
     </_>
     <_>
      <internalNodes>1 0 780 0.29784548 -1 -2 781 0.12243512</internalNodes>
      <leafValues>5.168249 0.04216481 -0.4957679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 782 -0.0067492602 0 -1 783 -0.003823795 -2 -3 784 -0.16838852</internalNodes>
      <leafValues>0.440369 -1.060966 -0.43148366 0.08030925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.011073528 0 -1 785 -0.004740591 -2 -3 299 -0.18325004</internalNodes>
      <leafValues>-0.76886195 0.67228377 -1.4748194 -0.043946385</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-3.394808</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 219 -0.05890304 0 -1 220 0.004740117 -2 -3 437 0.011404112</internalNodes>
      <leafValues>0.16238956 1.5289164 -0.62531435 0.5</leafValues>
     </_>
     <_>
      <internalNodes>1 2 4 0.020946449 0 -1 57 -0.009118662 -2 -3 786 -0.019972648</internalNodes>
      <leafValues>0.12433731 -0.75872886 0.95765746 -0.23355865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.028751096 0 -1 787 0.009780308 -2 -3 788 -0.0382206</internalNodes>
      <leafValues>-0.03946913 -1.2129197 0.9895328 0.123100854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0029856162 0 -1 5 0.012175751 -2 -3 790 -0.0045176363</internalNodes>
      <leafValues>-0.9836215 0.011583764 0.6083755 -0.16647458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 791 -0.7813456 0 -1 792 -0.79155135 -2 -3 371 -0.007198129</internalNodes>
      <leafValues>-2.2608137 -0.93049055 0.5291219 -0.16308604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.00059901155 0 -1 249 0.012015637 -2 -3 793 -0.17376049</internalNodes>
      <leafValues>-0.09773591 0.56691325 0.677556 -0.708711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 -0.008733844 0 -1 794 0.068476096 -2 -3 795 0.5222869</internalNodes>
      <leafValues>0.37601075 -0.5687288 -0.5645527 0.61316454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0049168747 0 -1 796 0.001012086 -2 -3 418 -0.007464847</internalNodes>
      <leafValues>-0.3787584 0.5164935 0.35679117 -0.49773794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.010149331 0 -1 797 0.0005634332 -2 -3 798 0.0050261286</internalNodes>
      <leafValues>-0.42019743 0.16774105 -0.27734435 0.881758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 0.0003206944 0 -1 800 -0.011371676 -2 -3 801 0.005874186</internalNodes>
      <leafValues>0.12397126 -0.5102878 0.360158 -0.77207047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 802 -0.007946311 0 -1 803 -0.04950721 -2 -3 804 0.0017465458</internalNodes>
      <leafValues>0.15186256 -1.4192812 -0.17541833 0.29922625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 -0.00058172154 0 -1 805 0.00021203459 -2 -3 806 -0.00049078395</internalNodes>
      <leafValues>-0.24826942 0.44881663 0.12963608 -0.4883388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 0.029388234 0 -1 808 -0.1975309 -2 -3 195 0.001217538</internalNodes>
      <leafValues>-0.6603528 0.15965347 -1.1419035 -0.08030577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 809 -0.051991813 0 -1 810 -0.007558911 -2 -3 151 -0.002946571</internalNodes>
      <leafValues>-0.22832528 0.7053899 -0.92230195 -0.0332591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 811 -0.83886385 0 -1 812 -0.005220548 -2 -3 813 -0.047820084</internalNodes>
      <leafValues>0.107990354 -0.707593 -0.44976097 0.22993083</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 0.14084089 0 -1 815 -0.012687587 -2 -3 816 -0.015067482</internalNodes>
      <leafValues>0.24643694 -0.2663783 -0.5312832 0.936271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 817 0.0061051524 0 -1 243 -0.011631241 -2 -3 818 0.012041803</internalNodes>
      <leafValues>0.60637414 -0.042483203 -0.40565515 -1.7465408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 0.0011422411 0 -1 820 0.00453721 -2 -3 821 -0.006333818</internalNodes>
      <leafValues>-0.08363469 0.36988872 0.116007805 -0.70685416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 0.0019711242 0 -1 822 -0.026908103 -2 -3 385 -0.0032713567</internalNodes>
      <leafValues>0.46214554 -0.2555183 -0.75223225 0.43255302</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 -0.011972774 0 -1 824 -0.047076907 -2 -3 825 0.0006208316</internalNodes>
      <leafValues>1.7984847 -1.1709844 -0.15881602 0.28443456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0035008877 0 -1 826 0.008157202 -2 -3 827 0.109190054</internalNodes>
      <leafValues>-0.088366784 0.38611987 -1.1536465 0.07377432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 192 -0.2374055 0 -1 828 -0.06542779 -2 -3 829 -0.16376159</internalNodes>
      <leafValues>-0.037331093 1.1225977 -0.958186 -0.015026904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 633 0.0004541573 0 -1 830 -0.0028547675 -2 -3 831 0.012599541</internalNodes>
      <leafValues>0.07637802 -0.59390765 -0.1872045 0.3135392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.06599952 0 -1 833 0.0034756316 -2 -3 834 -0.021930624</internalNodes>
      <leafValues>-0.040696155 -0.6737713 0.5203251 -0.19372693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 0.0008803118 0 -1 562 0.014562327 -2 -3 836 -0.04945205</internalNodes>
      <leafValues>-0.3497003 0.15010273 -0.5801369 0.32069486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.0068015624 0 -1 838 -0.13848476 -2 -3 839 -0.00053924415</internalNodes>
      <leafValues>5.569952 -1.0148977 0.251473 -0.1761976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 840 -0.024120461 0 -1 841 -0.052390404 -2 -3 560 -0.00687477</internalNodes>
      <leafValues>0.8576646 -1.0520324 0.59865993 -0.034612186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.0002835966 0 -1 843 -0.0025286023 -2 -3 844 0.06133403</internalNodes>
      <leafValues>0.48675168 -0.0073177293 -0.31378278 0.87354964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 0.00037643433 0 -1 846 0.0009965014 -2 -3 847 0.026654933</internalNodes>
      <leafValues>-0.49379322 0.14288753 0.30721727 -0.43235144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.063558705 0 -1 849 0.03530517 -2 -3 850 -0.033341687</internalNodes>
      <leafValues>-1.1345426 0.84541005 -0.7938264 0.076976456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 0.020166785 0 -1 852 0.09430593 -2 -3 285 -0.027300496</internalNodes>
      <leafValues>0.09909173 -0.9196524 -1.2843 -0.2580165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.0030088492 0 -1 198 -0.0012485369 -2 -3 324 -0.0031847558</internalNodes>
      <leafValues>0.09658882 -0.8995258 0.3057072 -0.082752615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 853 -0.0045362264 0 -1 854 -0.012580357 -2 -3 436 0.0031038641</internalNodes>
      <leafValues>0.51132077 -0.06267264 -0.10278825 -1.0806348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 855 -0.016428933 0 -1 856 -0.00070493243 -2 -3 857 -0.1761775</internalNodes>
      <leafValues>0.22597678 -0.13366704 -1.0926851 2.786028</leafValues>
     </_>
     <_>
      <internalNodes>1 2 858 0.049560018 0 -1 859 -0.17666289 -2 -3 860 0.0036589405</internalNodes>
      <leafValues>-0.26523653 0.13156576 -1.7456369 0.3389695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 861 -0.04608185 0 -1 862 0.3640884 -2 -3 100 -0.0048101693</internalNodes>
      <leafValues>0.28442127 2.0780973 -0.7309141 -0.009672269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.004773314 0 -1 394 -0.0013602799 -2 -3 863 0.4169884</internalNodes>
      <leafValues>0.16768788 -0.20225842 -0.9504475 1.6548638</leafValues>
     </_>
     <_>
      <internalNodes>1 2 864 0.34963304 0 -1 287 0.0010975657 -2 -3 865 0.11877144</internalNodes>
      <leafValues>-0.13842161 0.261367 1.296258 10.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 0.1235624 0 -1 867 0.009538857 -2 -3 868 -0.0050982307</internalNodes>
      <leafValues>0.069231585 -0.9186356 -0.07479978 -1.3811078</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.0068901842 0 -1 870 -0.012562086 -2 -3 626 0.008500218</internalNodes>
      <leafValues>8.402695 -1.0683897 -0.052464105 0.4070466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 -0.0033025565 0 -1 871 -0.0054369196 -2 -3 872 0.0008564986</internalNodes>
      <leafValues>-0.3609976 0.36234805 -0.5355678 0.005239827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 873 -0.0014534213 0 -1 874 0.007950804 -2 -3 875 -0.0072640786</internalNodes>
      <leafValues>-0.1458874 0.40664962 0.63391197 -0.28571036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 876 -0.011990206 0 -1 877 -0.009945288 -2 -3 878 -0.0011899858</internalNodes>
      <leafValues>0.9158016 -1.0434629 0.20681721 -0.14109623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 879 -0.014474599 0 -1 880 -0.0018328673 -2 -3 881 0.0022033756</internalNodes>
      <leafValues>-0.11976849 -1.2101309 -0.08630278 0.25412974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 882 -0.062389497 0 -1 883 -0.13382778 -2 -3 384 -0.088441856</internalNodes>
      <leafValues>-1.8006829 0.8415803 -0.65585285 0.0023716462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 884 -0.001583874 0 -1 304 0.0049405177 -2 -3 885 0.06320186</internalNodes>
      <leafValues>0.041486606 0.7765321 -0.35392088 0.5256343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 0.0035306374 0 -1 325 -0.0053774873 -2 -3 887 0.013481019</internalNodes>
      <leafValues>0.17636845 -0.28939137 0.5206122 -0.30306575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 -0.016026404 0 -1 889 -0.0041740667 -2 -3 890 -0.009877631</internalNodes>
      <leafValues>-0.6369657 -9.940712 -0.6055546 0.08146685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 -0.0038830666 0 -1 892 0.07546093 -2 -3 893 -0.007074328</internalNodes>
      <leafValues>0.13528085 1.8183762 0.34960034 -0.2910485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 -0.004856305 0 -1 895 0.032518245 -2 -3 896 0.0045693386</internalNodes>
      <leafValues>-0.83690035 0.8462594 0.073983654 -0.80555874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 897 0.008635908 0 -1 898 0.060361534 -2 -3 899 0.0129617965</internalNodes>
      <leafValues>0.040692504 -1.7304174 -0.7809097 9.483906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 900 0.009077052 0 -1 901 -0.036427923 -2 -3 902 -0.007928271</internalNodes>
      <leafValues>-0.02521542 0.60575867 -2.2660422 -0.47786617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.00025772135 0 -1 903 0.017339554 -2 -3 904 0.008366723</internalNodes>
      <leafValues>0.2393693 -0.34575075 -0.38876688 0.15643616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 905 -0.0042803814 0 -1 906 0.0049527837 -2 -3 751 -0.0021689485</internalNodes>
      <leafValues>0.12682311 1.0162513 0.20213674 -0.21805741</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 0.00787315 0 -1 907 0.002072744 -2 -3 908 -0.003647789</internalNodes>
      <leafValues>-0.073092595 0.2764432 -0.5345557 5.2008533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 0.010061093 0 -1 909 0.0015909271 -2 -3 910 -0.082459986</internalNodes>
      <leafValues>-0.18694389 0.18634869 1.0661252 0.042713244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.0039995676 0 -1 911 -0.003902147 -2 -3 912 0.023821265</internalNodes>
      <leafValues>0.27841735 -0.084871165 -0.84450895 0.33562714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 0.06555282 0 -1 914 -0.020880371 -2 -3 915 0.0035875435</internalNodes>
      <leafValues>0.98475224 0.050788514 -0.6295605 0.21629207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 -0.014192635 0 -1 916 0.087756574 -2 -3 917 -8.298955e-05</internalNodes>
      <leafValues>-1.115597 1.4023621 0.16182885 -0.15965907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 918 0.008153215 0 -1 919 -0.008097641 -2 -3 920 0.017783046</internalNodes>
      <leafValues>-0.8307764 -0.015188742 -0.09472206 0.97805715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 921 -0.27065772 0 -1 922 -0.02682821 -2 -3 514 -0.0013486196</internalNodes>
      <leafValues>1.6342505 -1.0603384 0.21199602 -0.09947256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.030199252 0 -1 923 0.098483115 -2 -3 547 -0.015284229</internalNodes>
      <leafValues>-0.3950417 1.3515136 -0.72569144 0.09960337</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 -0.0027295947 0 -1 924 -0.030166194 -2 -3 925 0.002875038</internalNodes>
      <leafValues>1.5386612 0.1830507 -0.025791243 -0.6779456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 926 0.0011113829 0 -1 927 0.039352946 -2 -3 174 0.015936818</internalNodes>
      <leafValues>-0.32852864 0.32472986 0.1629541 -1.2425556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 0.019044144 0 -1 929 0.123588935 -2 -3 930 0.033477396</internalNodes>
      <leafValues>0.07506209 -0.32991362 -1.5112534 1.2692537</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.556642</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 219 -0.07649313 0 -1 16 0.0058998005 -2 -3 875 0.0042911097</internalNodes>
      <leafValues>0.3708502 1.5663992 -0.620931 0.3623107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 0.022611015 0 -1 5 0.013119613 -2 -3 931 0.025527604</internalNodes>
      <leafValues>-0.88362634 0.051804878 0.8660697 -0.3436944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 932 -0.022474457 0 -1 497 0.008391155 -2 -3 933 -0.01095481</internalNodes>
      <leafValues>-0.11988784 0.9698999 0.093845695 -0.62553996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 249 0.012228493 0 -1 123 -0.00238269 -2 -3 934 -0.032811422</internalNodes>
      <leafValues>-0.053298187 -0.8840525 0.7341438 -0.42585385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 935 0.0035602243 0 -1 936 0.009999214 -2 -3 65 -0.007819465</internalNodes>
      <leafValues>-1.1901277 -0.17441574 0.46759835 -0.20712467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0051134843 0 -1 671 -0.00012397526 -2 -3 937 -0.18212578</internalNodes>
      <leafValues>0.63956434 -0.21850328 0.43445227 -0.47186872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 938 -0.6522978 0 -1 797 0.004002814 -2 -3 939 0.05949961</internalNodes>
      <leafValues>-1.9705386 -0.15361524 -0.16965939 0.40896493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0174052 0 -1 940 -0.002989001 -2 -3 941 -0.06226503</internalNodes>
      <leafValues>-0.017833265 -0.67129046 -0.79744154 0.30258128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 0.002800271 0 -1 943 0.0012413657 -2 -3 944 -0.02435587</internalNodes>
      <leafValues>-0.15082951 0.36145794 -0.17472316 -1.1361244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 -0.06391728 0 -1 946 -0.063386455 -2 -3 947 -0.06486109</internalNodes>
      <leafValues>-0.15096787 -1.2736174 -1.0083042 0.109440856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.002610731 0 -1 790 -0.0044733523 -2 -3 949 0.10361031</internalNodes>
      <leafValues>0.38448617 -0.14220566 -0.552136 0.7301153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.033922162 0 -1 650 -0.0056544435 -2 -3 82 0.0057295156</internalNodes>
      <leafValues>0.80740184 -0.56117016 -0.27204204 0.30402687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 950 0.0030945125 0 -1 951 -0.0023909821 -2 -3 952 -0.20260264</internalNodes>
      <leafValues>0.087216236 -0.42582363 -0.79892343 0.3712755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0020565144 0 -1 953 0.000576762 -2 -3 520 0.006369608</internalNodes>
      <leafValues>-0.3611629 -1.3584219 0.18819422 -0.3977873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 648 0.00489794 0 -1 243 0.0061352877 -2 -3 954 -0.004632674</internalNodes>
      <leafValues>-0.5680523 0.40867075 0.677711 -0.19768357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 955 0.009096965 0 -1 436 0.004374549 -2 -3 956 0.0025956826</internalNodes>
      <leafValues>-0.059199788 -1.147822 0.6031211 -0.4475606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.095935404 0 -1 753 -0.011149776 -2 -3 514 0.007943077</internalNodes>
      <leafValues>-0.17173074 -1.7656224 -0.016089479 0.82468015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 -0.0003683194 0 -1 959 -0.0023383398 -2 -3 793 -0.20083094</internalNodes>
      <leafValues>0.41362968 -0.20273419 1.0665736 -0.29518074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.10835018 0 -1 961 -0.012003462 -2 -3 962 -0.03089634</internalNodes>
      <leafValues>-0.61077213 0.11051994 -4.4536104 -0.89315724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 0.001276536 0 -1 964 0.02927819 -2 -3 965 -0.0021574988</internalNodes>
      <leafValues>-0.23285976 0.43881744 0.61726964 -0.09675776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 -0.004128372 0 -1 967 -0.047203258 -2 -3 837 -0.006843129</internalNodes>
      <leafValues>-0.16203669 -1.2504722 -1.045297 0.09894777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 968 -0.0043665636 0 -1 805 7.586613e-05 -2 -3 86 -0.006186296</internalNodes>
      <leafValues>-1.3635858 -0.13369355 -1.2490661 0.078675084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 -0.18581396 0 -1 970 0.02880372 -2 -3 971 0.01270164</internalNodes>
      <leafValues>-1.0953925 0.6907216 0.08337661 -0.8281948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.015740402 0 -1 287 0.002107666 -2 -3 973 -0.008488927</internalNodes>
      <leafValues>-0.06984309 0.38163242 -0.07615765 -1.4891924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 974 -0.007296973 0 -1 975 -0.0038177166 -2 -3 976 -0.00786832</internalNodes>
      <leafValues>0.5452303 -0.04787702 0.16935882 -0.33187938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 914 0.015160572 0 -1 977 -0.00026386272 -2 -3 978 0.11634581</internalNodes>
      <leafValues>0.218924 -0.1511844 -0.9143854 2.067712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 -0.00777365 0 -1 980 -0.032052472 -2 -3 393 -0.16305485</internalNodes>
      <leafValues>0.6691781 -0.9483055 -0.43481314 0.122772194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 0.0393484 0 -1 563 -0.0049140714 -2 -3 981 0.010800868</internalNodes>
      <leafValues>-0.7851344 0.06291386 -1.4230623 0.6987119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 982 -0.0016945377 0 -1 983 -0.007381306 -2 -3 984 0.04026178</internalNodes>
      <leafValues>-0.303905 0.29548463 -0.42879924 0.31990218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 955 -0.021188922 0 -1 985 -0.041845717 -2 -3 986 0.0046739867</internalNodes>
      <leafValues>-0.9882808 1.1564536 -0.22721615 0.13775408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 987 -0.021997888 0 -1 988 0.017667944 -2 -3 989 0.21595939</internalNodes>
      <leafValues>-1.0015795 -0.10910302 0.016877953 1.1398215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 990 -0.059942357 0 -1 562 0.013710273 -2 -3 593 -0.008235492</internalNodes>
      <leafValues>-0.34134698 0.13796192 -1.4354753 0.2572808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 991 -0.0037419838 0 -1 992 -0.036401473 -2 -3 993 -0.0029730492</internalNodes>
      <leafValues>-0.21874563 0.32783672 0.04695062 -0.4853883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 -0.035399515 0 -1 995 -0.03375683 -2 -3 996 0.007285407</internalNodes>
      <leafValues>0.28426376 -1.7639495 -0.063331865 0.3905042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 0.0140580665 0 -1 560 0.0017878921 -2 -3 998 0.033061188</internalNodes>
      <leafValues>-0.078865424 0.4181813 -0.69987565 -0.042081073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 999 0.020670615 0 -1 1000 -0.008432998 -2 -3 1001 0.030827032</internalNodes>
      <leafValues>0.6448142 -0.03338288 -1.483819 -10.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1002 -0.0059406357 0 -1 1003 -0.07352667 -2 -3 184 -0.0007887194</internalNodes>
      <leafValues>1.1339835 -1.362865 0.22259702 -0.12314362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.018047659 0 -1 864 -0.017991338 -2 -3 905 0.004180127</internalNodes>
      <leafValues>-0.06368484 -1.23531 -0.06306286 0.38617662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 -0.036905255 0 -1 1005 -0.033568297 -2 -3 1006 -0.00919508</internalNodes>
      <leafValues>0.7414723 -1.0474622 -1.1167876 0.06361086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 0.008239692 0 -1 1007 -0.35158572 -2 -3 1008 -0.035062566</internalNodes>
      <leafValues>1.3886024 0.022581484 2.76592 -0.642826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 159 0.020069141 0 -1 1009 0.16446581 -2 -3 1010 -0.0066652214</internalNodes>
      <leafValues>0.028456457 0.9874134 0.72927654 -0.49668008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 0.00025884225 0 -1 1011 0.00025303988 -2 -3 1012 -0.21920733</internalNodes>
      <leafValues>-0.47143605 0.035848223 0.59065586 0.018825267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0019977444 0 -1 1013 0.015121048 -2 -3 126 0.0039233644</internalNodes>
      <leafValues>-0.5769559 0.84553456 -0.2999595 0.15413055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1014 0.13796923 0 -1 1008 0.007920655 -2 -3 1015 0.00026007654</internalNodes>
      <leafValues>-0.07600906 0.38450897 2.222833 8.796305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 0.0013067563 0 -1 1017 -0.021716895 -2 -3 1018 0.005159327</internalNodes>
      <leafValues>-1.143678 -0.058884997 0.3827278 -0.39119965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 -0.005978031 0 -1 1020 -0.009300059 -2 -3 1021 0.001078683</internalNodes>
      <leafValues>-0.732253 0.49751487 0.026380166 -0.4801995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1022 -0.007998224 0 -1 277 -0.11475043 -2 -3 679 -0.0011686647</internalNodes>
      <leafValues>-7.7589064 -1.3358861 0.18322375 -0.13582885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 0.02733635 0 -1 1024 -0.08131746 -2 -3 1025 0.0453363</internalNodes>
      <leafValues>-0.25111383 0.09221414 0.36128905 2.1002486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1026 -0.01205462 0 -1 1027 -0.11902354 -2 -3 1028 -0.018318463</internalNodes>
      <leafValues>-0.032686483 0.46958414 -0.57408553 -0.009019374</leafValues>
     </_>
     <_>
      <internalNodes>1 0 1029 -0.13812795 -1 -2 626 -0.0021180003</internalNodes>
      <leafValues>9.2380905 0.19466493 -0.13505977</leafValues>
     </_>
     <_>
      <internalNodes>1 2 797 0.00056074257 0 -1 544 0.0032263754 -2 -3 1030 -0.00036153448</internalNodes>
      <leafValues>-0.3849922 0.16370605 0.4066275 -0.18197833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1031 0.0047310092 0 -1 1032 0.009298613 -2 -3 1033 0.16967425</internalNodes>
      <leafValues>0.054413106 -1.0413017 -0.7396173 6.2588944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1034 0.021307219 0 -1 308 0.018717911 -2 -3 1035 -0.02285299</internalNodes>
      <leafValues>0.04592971 -0.72349954 0.83304566 -1.9298486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0025523761 0 -1 919 -0.004677264 -2 -3 1036 0.014390323</internalNodes>
      <leafValues>-0.64580405 0.2792374 -0.26596043 0.3632419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 0.0018464425 0 -1 1037 0.0053597447 -2 -3 1038 0.007396075</internalNodes>
      <leafValues>-0.03599439 0.38598204 -0.6976882 0.14724115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1039 -0.08174516 0 -1 1040 -0.16084424 -2 -3 1041 0.0027872191</internalNodes>
      <leafValues>7.3347054 -0.5010476 0.061289515 -0.34077585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1042 0.023216786 0 -1 694 0.0028181183 -2 -3 243 -0.001556122</internalNodes>
      <leafValues>-0.038636904 0.34553006 0.5475527 -0.59772897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1043 -0.0046709822 0 -1 1044 0.0038094744 -2 -3 1045 -0.0033127205</internalNodes>
      <leafValues>-0.06681077 0.4634116 0.17098118 -0.29302904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1046 -0.21157789 0 -1 1047 -0.021400563 -2 -3 1048 -0.02331664</internalNodes>
      <leafValues>-0.32678542 -1.6373091 -0.68002176 0.07801417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1049 0.00031034913 0 -1 1050 -0.007933971 -2 -3 205 0.00038378674</internalNodes>
      <leafValues>0.36433122 -0.29162943 -0.15965606 0.30935833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 -0.045294397 0 -1 1052 0.00036124428 -2 -3 225 -0.0061130133</internalNodes>
      <leafValues>-0.82386965 -0.071085304 0.46194014 -0.018310275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.02065786 0 -1 1053 0.12472836 -2 -3 1054 0.011474128</internalNodes>
      <leafValues>0.005693064 2.008296 -1.2066394 4.718681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1055 -0.0058035757 0 -1 1056 -0.014982631 -2 -3 1057 -0.003676097</internalNodes>
      <leafValues>-0.60208154 0.61431354 0.08034766 -0.27254388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.012386357 0 -1 1058 0.0014231689 -2 -3 1059 -0.009416875</internalNodes>
      <leafValues>-0.6485927 0.1555676 -0.43426213 0.10569215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 -0.00841481 0 -1 1061 -0.07806295 -2 -3 1062 0.24927965</internalNodes>
      <leafValues>0.6766712 -1.4446833 0.009499393 1.8156602</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.5300884</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 649 -0.013070166 0 -1 1063 0.016333655 -2 -3 437 0.011812165</internalNodes>
      <leafValues>0.2749054 1.4673836 -0.60440296 0.32331252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1064 0.0088224355 0 -1 1065 -0.002677714 -2 -3 1066 0.006181454</internalNodes>
      <leafValues>-0.12053493 -1.1462601 -0.30900273 0.88583255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1067 -0.02360915 0 -1 1068 0.013073279 -2 -3 1069 -0.0077349003</internalNodes>
      <leafValues>-0.21320169 0.8113796 0.08004502 -0.70682997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1070 0.0049424022 0 -1 1071 0.0014985967 -2 -3 612 -0.00028342416</internalNodes>
      <leafValues>-0.629174 0.07775394 0.6613658 -0.22888301</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 0.02024827 0 -1 1000 0.0074708634 -2 -3 125 -0.008956743</internalNodes>
      <leafValues>-0.8105028 -0.015113674 0.5598314 -0.22406064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 -0.007337828 0 -1 1073 -0.014753053 -2 -3 1074 0.020844039</internalNodes>
      <leafValues>0.5148726 -0.5306153 -0.48313174 0.3500877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.013538275 0 -1 1075 0.0052676657 -2 -3 1076 -0.002854161</internalNodes>
      <leafValues>0.9227542 -0.2291103 0.10462761 -0.54049677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 -0.05956503 0 -1 1077 -0.2297 -2 -3 994 -0.0007114245</internalNodes>
      <leafValues>-2.6340723 -1.020935 0.2526126 -0.32072985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 67 0.5006647 0 -1 1078 -0.0006438953 -2 -3 1079 -0.0010353144</internalNodes>
      <leafValues>0.08160296 -0.53037804 0.85320365 0.077294454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1080 -0.03359136 0 -1 1030 -0.0018644857 -2 -3 1081 0.00836455</internalNodes>
      <leafValues>0.6750121 -0.10610093 -0.43810946 0.15849617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 0.0033259485 0 -1 1082 -0.00013988378 -2 -3 1083 0.0007163083</internalNodes>
      <leafValues>-0.08209942 -0.9647232 -0.108399026 0.40146956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1084 0.055012394 0 -1 1085 -0.09986146 -2 -3 1086 0.0007208487</internalNodes>
      <leafValues>0.7726094 -0.2694223 0.51004475 -0.38898855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 0.004822514 0 -1 151 0.0040735262 -2 -3 1087 0.030614711</internalNodes>
      <leafValues>0.1204643 -0.9741191 -1.6798198 -0.53139895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.00023228835 0 -1 1089 -0.012253758 -2 -3 1090 -0.0011777354</internalNodes>
      <leafValues>-0.60034645 0.35752994 0.261727 -0.43005657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1091 -0.044818215 0 -1 1092 0.0071282997 -2 -3 60 -0.18481779</internalNodes>
      <leafValues>-1.2181612 -0.04472273 -0.2846944 0.21470624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 -0.011998661 0 -1 1093 -0.00518691 -2 -3 1094 0.020559845</internalNodes>
      <leafValues>-0.4800338 0.5645056 -0.058023848 -0.7855808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1095 -0.02186774 0 -1 744 -0.0010677511 -2 -3 805 0.001181188</internalNodes>
      <leafValues>-0.10492379 -1.5910108 -0.13154183 0.29302678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.0008600807 0 -1 1096 0.004036244 -2 -3 1097 -0.019923177</internalNodes>
      <leafValues>-0.16575675 0.42331442 0.48781312 -0.2746546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.12682748 0 -1 1098 -0.098155856 -2 -3 428 -0.015023261</internalNodes>
      <leafValues>0.5557911 -0.97250146 -0.8588184 0.11381138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 0.0114468075 0 -1 329 0.026791967 -2 -3 1099 0.027912516</internalNodes>
      <leafValues>-0.17146274 0.6086984 -0.5516507 0.6356368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.006491293 0 -1 823 0.011398368 -2 -3 1100 -0.010531569</internalNodes>
      <leafValues>0.06877111 -0.94415593 0.18105848 -2.081631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1101 -8.388724e-05 0 -1 1102 -0.05659843 -2 -3 1103 -0.094541214</internalNodes>
      <leafValues>-0.5633907 0.22467597 0.4751509 -0.36578748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 982 -0.0025416866 0 -1 1104 -0.010627765 -2 -3 1105 0.082459316</internalNodes>
      <leafValues>-0.42599842 0.24872388 -0.3432814 0.75346607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 0.006090166 0 -1 761 0.0004063882 -2 -3 1107 0.13628417</internalNodes>
      <leafValues>-0.11671009 0.30392766 -0.4698172 1.0218855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0008528355 0 -1 1108 0.00074943854 -2 -3 1109 0.0014820157</internalNodes>
      <leafValues>0.32379764 -0.41847917 -0.42566106 0.1613309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 -0.002194548 0 -1 1110 0.00582161 -2 -3 1111 -0.0024510282</internalNodes>
      <leafValues>-0.28476238 0.36771724 0.5149187 -0.33320037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 0.008149118 0 -1 525 -0.036949627 -2 -3 1113 -0.0060900487</internalNodes>
      <leafValues>-1.0026966 0.062558904 -1.2513424 6.516849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 40 -0.00020718182 0 -1 257 -0.0004869848 -2 -3 1114 0.020007972</internalNodes>
      <leafValues>0.2759791 -0.25740844 -0.017641366 -0.7018232</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1115 -0.0034760898 0 -1 1116 0.078980565 -2 -3 1117 -0.14513958</internalNodes>
      <leafValues>-0.8235092 0.5827711 -0.8241911 0.097055696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 0.0019791366 0 -1 195 -0.0071154274 -2 -3 1118 0.002189075</internalNodes>
      <leafValues>0.50880045 -0.21773468 0.40822607 -0.32395455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1119 -0.12279351 0 -1 1120 0.00059571123 -2 -3 1121 0.017621333</internalNodes>
      <leafValues>-0.19921234 0.19467065 0.94923335 -0.5810408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1122 -0.014437942 0 -1 699 0.047225222 -2 -3 1123 -0.53990936</internalNodes>
      <leafValues>0.04057826 -2.3232923 7.869816 -1.1200746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.0007228169 0 -1 1124 0.0011899001 -2 -3 1125 0.023901615</internalNodes>
      <leafValues>-0.4596458 0.028534716 -0.26428053 0.33401465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1126 -0.0074938573 0 -1 1127 -0.09340957 -2 -3 1128 -0.027916078</internalNodes>
      <leafValues>3.515477 -1.1707095 0.69198984 -0.027086634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 -0.0037106737 0 -1 1129 -0.0012505022 -2 -3 1130 -0.090324305</internalNodes>
      <leafValues>0.06492455 -1.1580371 -0.71882755 0.08121558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.44660383 0 -1 1131 -0.0113780955 -2 -3 177 0.00018906343</internalNodes>
      <leafValues>1.1228217 -0.10638205 -0.27138937 0.07214838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1130 0.1191659 0 -1 633 0.022632096 -2 -3 1132 -0.05407789</internalNodes>
      <leafValues>0.059787884 -0.9526124 -1.544809 0.455531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.0092978105 0 -1 1133 -0.038751062 -2 -3 1134 0.0112958215</internalNodes>
      <leafValues>-0.56401616 -2.461806 -0.024100587 0.62313825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1135 0.033261463 0 -1 324 -0.01182534 -2 -3 1136 -0.0685413</internalNodes>
      <leafValues>0.6885986 -0.00899147 1.2833989 -0.6954555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 0.0012695468 0 -1 1137 -0.23242119 -2 -3 1138 0.0030006408</internalNodes>
      <leafValues>6.1777954 -0.1181955 0.39896938 -0.3519421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.008263248 0 -1 1139 -0.034652952 -2 -3 996 -0.011283604</internalNodes>
      <leafValues>-8.513358 -0.8789648 0.44351894 -0.046498135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.045125782 0 -1 1140 -0.07289237 -2 -3 1141 -0.013597458</internalNodes>
      <leafValues>-0.017148854 -1.0141308 0.6497624 0.0090755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 -0.00045243924 0 -1 878 -0.0006977453 -2 -3 1143 -0.0008469075</internalNodes>
      <leafValues>0.3546451 -0.10075869 0.15421069 -0.3645029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1144 0.3710795 0 -1 1145 -0.005519105 -2 -3 1146 -0.0015716124</internalNodes>
      <leafValues>0.2895645 -0.113661714 3.2566483 0.8424965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.0039380942 0 -1 1148 -0.06925782 -2 -3 1149 -0.035588153</internalNodes>
      <leafValues>0.2825979 -0.741546 -2.301324 0.070032045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.004484861 0 -1 1150 6.5846405e-05 -2 -3 1151 -0.019040797</internalNodes>
      <leafValues>-0.5999936 0.44883895 -0.58260375 0.018434701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 -0.009020157 0 -1 1153 0.2293467 -2 -3 1154 -0.01525541</internalNodes>
      <leafValues>-1.1554939 10.0 -0.474826 0.075191334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0065118596 0 -1 1155 0.0071094595 -2 -3 1156 -0.12342174</internalNodes>
      <leafValues>-0.012369457 0.7273085 1.4093282 -1.025045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1157 -0.06752693 0 -1 1158 0.011152184 -2 -3 1159 -0.008663977</internalNodes>
      <leafValues>-0.23303187 0.2825071 -1.516581 0.27733076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1160 0.0036901436 0 -1 1161 0.0013941415 -2 -3 1162 0.010424055</internalNodes>
      <leafValues>-0.0042147525 0.5487381 -0.6118623 0.12639257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1163 0.0112987235 0 -1 1164 0.0018530621 -2 -3 1165 -0.017019063</internalNodes>
      <leafValues>-0.30394548 0.095430315 0.7923536 -0.15705118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 -0.32765728 0 -1 1166 -0.10581509 -2 -3 979 0.017068908</internalNodes>
      <leafValues>3.176847 0.49720332 -0.02249491 -1.5119866</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1167 -0.02820568 0 -1 1100 0.05024712 -2 -3 1168 -0.005463548</internalNodes>
      <leafValues>-0.4699505 3.955058 0.3616779 -0.075920604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1169 0.06768095 0 -1 1170 -0.052570187 -2 -3 1171 -0.0033116094</internalNodes>
      <leafValues>-0.026011424 -1.1128354 0.96572316 -0.40376014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1172 0.01899191 0 -1 190 0.0026747487 -2 -3 1173 -0.016285088</internalNodes>
      <leafValues>0.17078863 -0.55211943 -0.78356975 -0.08697894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1174 -0.0003959766 0 -1 1175 -0.004044988 -2 -3 243 0.01412178</internalNodes>
      <leafValues>-0.20617379 0.29945835 -0.25071782 0.51883274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1176 -0.009568101 0 -1 1177 -0.071984276 -2 -3 896 -0.0002561371</internalNodes>
      <leafValues>1.1944665 -1.1213955 0.10621857 -0.2331188</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1178 0.026293755 0 -1 172 0.0006760723 -2 -3 1179 -0.0057024267</internalNodes>
      <leafValues>-0.12682109 0.18341911 -10.0 -1.4359033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1180 0.007610414 0 -1 337 0.0017751299 -2 -3 1181 -0.08570807</internalNodes>
      <leafValues>-0.012567563 -0.54188335 7.3110704 0.25563747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1182 -0.012666447 0 -1 1183 -0.26552767 -2 -3 1184 0.00078723877</internalNodes>
      <leafValues>-0.14436908 -1.3983659 -0.08258146 0.24555688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1185 0.12036385 0 -1 1186 -0.040005878 -2 -3 714 0.0015136672</internalNodes>
      <leafValues>-0.07140881 0.26809686 -0.019149628 -0.978972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 914 -0.0016724803 0 -1 1187 0.0016597937 -2 -3 550 0.0018429203</internalNodes>
      <leafValues>-0.3638551 0.16788952 -0.0337395 0.43560812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1188 0.06376861 0 -1 1189 0.0035104263 -2 -3 1190 0.0005067063</internalNodes>
      <leafValues>-0.007896889 -0.62303257 -0.031182773 0.89290655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.009648018 0 -1 1191 0.09414746 -2 -3 1192 -0.09800466</internalNodes>
      <leafValues>0.006424113 1.1355447 3.0533748 -1.0084319</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 -0.0036643473 0 -1 1193 -0.0051285843 -2 -3 1194 -0.0038055046</internalNodes>
      <leafValues>0.27160215 -0.7459867 0.24366623 -0.07537719</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.2592711</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 112 -0.007673693 0 -1 1195 -0.017343245 -2 -3 1196 -0.07717508</internalNodes>
      <leafValues>1.4395572 0.27393785 0.652819 -0.4482379</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0053929025 0 -1 42 0.011918282 -2 -3 1141 0.006987213</internalNodes>
      <leafValues>-0.20012654 0.78441155 -1.008108 -0.070153035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 -0.02621039 0 -1 105 -0.0063074874 -2 -3 875 0.005177844</internalNodes>
      <leafValues>-0.6468309 0.73341924 -0.6439052 0.033662755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 812 -0.0027163057 0 -1 1197 -0.00054621685 -2 -3 1198 -0.004688091</internalNodes>
      <leafValues>0.7166082 -0.0460658 -0.04571595 -0.77725786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 13 0.018622898 0 -1 1094 0.0005660693 -2 -3 368 -0.016621226</internalNodes>
      <leafValues>-1.0047668 -0.113643356 0.6235917 -0.15803534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 796 -0.0028008777 0 -1 1199 -0.020199686 -2 -3 1200 -0.11359689</internalNodes>
      <leafValues>0.5731449 -1.0438207 -0.6910201 0.21748547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1201 0.0062995157 0 -1 1202 0.0057068514 -2 -3 1203 0.00033094344</internalNodes>
      <leafValues>-0.3795736 0.30356795 -0.20140512 0.6099114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1204 0.0021544513 0 -1 1205 -0.005006477 -2 -3 298 -0.008515991</internalNodes>
      <leafValues>0.00296085 -0.6423806 -0.7016467 0.34129754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1206 0.03844293 0 -1 1207 0.009682056 -2 -3 1208 0.0035798396</internalNodes>
      <leafValues>0.20433098 -0.5287596 -1.2493156 -0.30550146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1209 -0.10319105 0 -1 1210 -0.041471038 -2 -3 1211 -0.00458219</internalNodes>
      <leafValues>0.09565265 -1.1647191 -1.2044246 0.12533413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1212 -0.012291109 0 -1 1145 0.0097478675 -2 -3 1213 0.053400896</internalNodes>
      <leafValues>-0.8048904 0.56129146 0.17661111 -0.7615203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 -0.00031585165 0 -1 1214 0.0013756359 -2 -3 170 -0.004668023</internalNodes>
      <leafValues>0.0020046846 0.5878175 -1.8210968 -0.27842766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1215 -0.0030393773 0 -1 1216 -0.23971765 -2 -3 832 -0.10562838</internalNodes>
      <leafValues>0.9017631 -0.8330294 0.7077985 -0.012514742</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 0.0006210257 0 -1 1217 -0.002444854 -2 -3 267 -0.0020588916</internalNodes>
      <leafValues>0.005932186 -0.58808523 -0.535252 0.35523877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1218 -0.0067193913 0 -1 1219 -0.00037852325 -2 -3 1220 -0.0011235158</internalNodes>
      <leafValues>0.4051463 -0.23926297 0.19526778 -0.52561873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1221 0.07889195 0 -1 1222 -0.16332752 -2 -3 1223 0.01577758</internalNodes>
      <leafValues>-0.68145615 0.11312714 -1.2001929 0.40165782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 -0.0060093077 0 -1 1224 0.015582662 -2 -3 1225 -0.014868839</internalNodes>
      <leafValues>-1.5390123 -0.14790444 0.4874031 -0.0556557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.010695466 0 -1 1226 0.036003217 -2 -3 1076 -0.0013120614</internalNodes>
      <leafValues>-0.033094216 -0.82514095 0.61401427 -0.67413044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1227 0.61298764 0 -1 1228 -0.023133643 -2 -3 1229 -0.12789275</internalNodes>
      <leafValues>-0.8642003 -0.03570193 -0.16485971 0.8358978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 0.012314495 0 -1 1231 -0.013627493 -2 -3 1232 0.10233793</internalNodes>
      <leafValues>0.40136147 -0.07778969 -1.2984321 -6.3893547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 0.007719119 0 -1 1233 0.00011320897 -2 -3 1234 -0.12638701</internalNodes>
      <leafValues>-0.20871556 0.17684996 1.095683 -1.5182159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 -0.31871217 0 -1 1236 0.026961835 -2 -3 1237 -0.0072218124</internalNodes>
      <leafValues>-2.256627 2.7643163 -1.0261075 0.054444082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1238 -0.033559985 0 -1 1239 0.007536536 -2 -3 1240 -0.08395817</internalNodes>
      <leafValues>0.23040967 -0.91553235 -0.7908484 -0.053586155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1241 -0.028069701 0 -1 1242 0.0070802113 -2 -3 1243 -0.021701941</internalNodes>
      <leafValues>-1.1420844 0.54191846 -1.4604002 0.06441784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1244 -0.008584188 0 -1 1245 0.014497002 -2 -3 837 0.004640803</internalNodes>
      <leafValues>-0.063789435 0.4824617 -0.10545352 -1.0657984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1246 -0.007293953 0 -1 1081 0.0014376182 -2 -3 1247 0.06489548</internalNodes>
      <leafValues>-0.41421998 0.36818224 -0.3689269 0.22501938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 0.034135066 0 -1 175 -0.085438475 -2 -3 1249 0.024591584</internalNodes>
      <leafValues>0.30092537 -0.14306667 1.2793866 -0.9477519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1250 0.0006724248 0 -1 1251 -0.0014903697 -2 -3 1252 -0.000769634</internalNodes>
      <leafValues>0.015592684 -0.5419093 0.41360408 -0.10620117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 0.0039474224 0 -1 198 0.00084209524 -2 -3 1254 -0.058827616</internalNodes>
      <leafValues>-0.6756049 0.18090264 -0.5934644 0.24368928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.0076434724 0 -1 1255 -0.0057350057 -2 -3 886 -0.0064593484</internalNodes>
      <leafValues>0.013277691 -1.4812185 0.413151 -0.06886129</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 0.08723615 0 -1 1257 -0.0059877858 -2 -3 695 -0.025123231</internalNodes>
      <leafValues>0.3509386 -0.06359137 1.7433401 -0.8446991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1258 0.074420854 0 -1 364 0.0066409633 -2 -3 1259 -0.009397214</internalNodes>
      <leafValues>-0.20019744 0.1946318 1.1748677 -1.4925961</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1260 -0.01421788 0 -1 1261 0.03489335 -2 -3 436 -0.007834561</internalNodes>
      <leafValues>-1.3577976 4.615435 -1.3828182 0.044819467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -0.007547536 0 -1 1262 0.029607996 -2 -3 1263 -0.000444381</internalNodes>
      <leafValues>-1.5753095 1.769312 0.20361568 -0.12858775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1264 -0.026866289 0 -1 1265 -0.00871597 -2 -3 1266 -0.017068962</internalNodes>
      <leafValues>0.5454397 -1.0799599 -0.49215332 0.09656455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 -0.006267734 0 -1 1267 -0.012430784 -2 -3 1268 -0.08119914</internalNodes>
      <leafValues>-8.613182 -1.0667053 -1.2979894 0.04566498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1269 -0.01815924 0 -1 1270 0.002852152 -2 -3 58 0.0022193247</internalNodes>
      <leafValues>-0.027061442 1.254471 0.019291691 -0.528264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 -0.007898325 0 -1 1272 -0.024728604 -2 -3 1273 0.0003633884</internalNodes>
      <leafValues>-0.43428668 0.87577283 -0.40461275 0.03539492</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1274 -0.026716355 0 -1 919 0.00624401 -2 -3 1275 0.021658152</internalNodes>
      <leafValues>-1.1382973 -5.720526 0.036185715 -1.4368837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1276 0.23799568 0 -1 886 0.0038360395 -2 -3 1277 0.008332603</internalNodes>
      <leafValues>-0.04884522 0.32485595 -1.0307775 0.23681569</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1278 0.039437972 0 -1 324 0.0028165812 -2 -3 1279 -0.19660906</internalNodes>
      <leafValues>-0.0642828 0.44100362 2.4201403 -0.78255165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.003102261 0 -1 1280 -0.054943714 -2 -3 1281 0.011640584</internalNodes>
      <leafValues>-0.47559747 0.05052171 0.701887 0.035466667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.004128781 0 -1 154 -0.033151515 -2 -3 1282 -0.00038515983</internalNodes>
      <leafValues>1.0371894 -1.021504 0.19595762 -0.12936129</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 0.0066329474 0 -1 1283 -0.031566907 -2 -3 1284 0.0015847879</internalNodes>
      <leafValues>-0.037552547 -0.9687206 0.5964277 -0.48554385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 0.011966982 0 -1 1285 -0.005030586 -2 -3 966 0.008377069</internalNodes>
      <leafValues>0.28638607 -0.35171273 0.21178143 -0.8600333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1286 -0.0002645912 0 -1 1287 0.42696124 -2 -3 40 -0.00015056979</internalNodes>
      <leafValues>0.1460493 8.057317 0.00804063 -0.47742295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1288 0.0008765159 0 -1 1289 0.004643893 -2 -3 619 -0.0018889038</internalNodes>
      <leafValues>-0.15662713 0.65390015 0.72051454 -0.14290358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1290 -0.009421721 0 -1 1291 -0.0035888045 -2 -3 1292 -0.00013313146</internalNodes>
      <leafValues>0.21975638 -0.91088206 0.21869567 -0.13715777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1293 -0.1733515 0 -1 1294 -0.11421779 -2 -3 1295 -0.0075628385</internalNodes>
      <leafValues>1.3053242 -1.2362319 -0.9627738 0.051511556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1218 -0.018799173 0 -1 459 0.0016358113 -2 -3 1296 0.15033114</internalNodes>
      <leafValues>0.41172928 -0.45119873 0.0017960801 -0.48471797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0034672963 0 -1 1297 -0.021925058 -2 -3 1298 -0.016905902</internalNodes>
      <leafValues>8.666146 -0.49150705 -0.7485037 0.08412774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1299 -0.009355373 0 -1 514 -0.00026084168 -2 -3 1300 -0.019182403</internalNodes>
      <leafValues>0.42034027 -0.16853337 -0.43791783 0.030987801</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.007991761 0 -1 1301 -0.13002013 -2 -3 1302 -0.002263295</internalNodes>
      <leafValues>-0.33825007 0.050725482 -0.552994 0.9916608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1303 0.0789713 0 -1 1304 0.008556141 -2 -3 1305 -0.000304744</internalNodes>
      <leafValues>0.035351276 -0.9249645 -6.704208 -1.7412531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 0.015782481 0 -1 1306 -0.00023779189 -2 -3 1307 -0.025510538</internalNodes>
      <leafValues>0.10351824 -0.24425529 0.3282016 8.438309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 189 -0.013534427 0 -1 1308 0.019365702 -2 -3 977 -0.00046588926</internalNodes>
      <leafValues>-1.1468197 0.85211796 0.18593736 -0.12597804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1309 -0.069029614 0 -1 1310 -0.081773154 -2 -3 1311 -0.0015369246</internalNodes>
      <leafValues>1.5903127 -0.6024026 0.23552884 -0.09617662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1312 -0.060997747 0 -1 536 -0.0023735808 -2 -3 1313 -0.5197532</internalNodes>
      <leafValues>-1.3993179 0.8158575 1.6765265 -0.05225494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1314 0.00020423607 0 -1 1261 0.013214385 -2 -3 1315 -0.005824282</internalNodes>
      <leafValues>-0.27386013 0.44081268 -0.54664296 0.22129087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 926 0.0019189264 0 -1 1316 0.00039997319 -2 -3 1317 -0.004206836</internalNodes>
      <leafValues>-0.4477905 -0.015215705 0.42950314 -0.006242611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1318 0.03775631 0 -1 1319 0.65522957 -2 -3 1320 0.20876566</internalNodes>
      <leafValues>-0.058713987 1.0427233 1.061046 -1.0352652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 0.0035246368 0 -1 1321 -0.0003701974 -2 -3 1322 0.0019060879</internalNodes>
      <leafValues>0.20697665 -0.10405816 -1.0705283 0.0019323879</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1159 0.003605627 0 -1 1323 0.0049608434 -2 -3 363 0.0051167863</internalNodes>
      <leafValues>0.076364055 -0.55513114 -0.70107967 1.3438483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0075807218 0 -1 1324 -0.0007860281 -2 -3 1325 0.0016235439</internalNodes>
      <leafValues>0.594517 -0.22848034 -0.29196936 0.13199338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1326 -0.034850873 0 -1 1327 -0.03304901 -2 -3 1030 -0.00038752565</internalNodes>
      <leafValues>-0.17618148 0.6558736 0.07199406 -0.27658686</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.4578798</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 219 -0.062658206 0 -1 1155 -0.0045292675 -2 -3 1328 0.0166362</internalNodes>
      <leafValues>1.473138 0.35012284 -0.47030595 0.41765338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 222 -0.058891363 0 -1 130 0.022682544 -2 -3 1329 0.018155511</internalNodes>
      <leafValues>-0.06470012 0.80369496 -0.37321886 -1.155558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.025673084 0 -1 1066 0.010052491 -2 -3 1330 0.0025494876</internalNodes>
      <leafValues>-0.13954191 0.79146653 -0.67258316 -0.003214596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 31 0.056640677 0 -1 1331 -0.008350566 -2 -3 267 -0.0035490827</internalNodes>
      <leafValues>0.10424575 -0.5225557 -1.0124632 0.62723047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1332 0.0040959613 0 -1 43 0.0038021256 -2 -3 371 -0.006841612</internalNodes>
      <leafValues>-1.0543917 0.11699402 0.552754 -0.07434944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 524 0.13919838 0 -1 501 0.0034697237 -2 -3 1333 0.13674639</internalNodes>
      <leafValues>-0.14947926 0.37394235 -1.1595246 0.7332389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.038877673 0 -1 1334 -0.036727194 -2 -3 411 0.0017623033</internalNodes>
      <leafValues>-0.86264104 0.14463438 -0.98577315 0.024536982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1335 0.0013643331 0 -1 1288 0.0005347926 -2 -3 525 -0.03074263</internalNodes>
      <leafValues>-0.38726628 0.39341533 -1.2159737 0.4021381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 0.0037335032 0 -1 134 -0.00016572044 -2 -3 1336 0.050778303</internalNodes>
      <leafValues>0.20483743 -0.31448132 -1.1309949 2.901477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 0.00040306163 0 -1 846 0.0018875594 -2 -3 1337 0.044785194</internalNodes>
      <leafValues>-0.5609119 0.13981073 0.36624074 -0.54422206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 0.0011360135 0 -1 1338 -0.005094136 -2 -3 385 -0.0036175563</internalNodes>
      <leafValues>-1.118706 -0.13181162 -0.76400745 0.33735177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1002 -0.0026504903 0 -1 815 -0.009184031 -2 -3 1339 -0.14271495</internalNodes>
      <leafValues>-0.14696701 -1.4998326 -0.8880376 0.12456907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 -0.01809838 0 -1 1085 0.054164678 -2 -3 519 -0.001411372</internalNodes>
      <leafValues>-1.1238946 0.29141217 0.20462963 -0.27464834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1340 -0.012281276 0 -1 592 -0.0030156602 -2 -3 1341 0.013336735</internalNodes>
      <leafValues>-0.69772375 0.09130124 -1.470491 -5.6606946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 -0.031041916 0 -1 1342 0.01715092 -2 -3 1225 -0.012245953</internalNodes>
      <leafValues>-0.99053234 0.39039966 0.42458472 -0.06428848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1343 0.009904451 0 -1 1111 0.001968734 -2 -3 1344 0.022194095</internalNodes>
      <leafValues>-0.412715 0.104777396 0.5228869 -1.2574277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.011851819 0 -1 424 -0.0044241394 -2 -3 1345 0.31700155</internalNodes>
      <leafValues>0.2854787 -0.13984159 -1.2662822 1.7105576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1346 -0.30910337 0 -1 1347 0.017829888 -2 -3 1348 0.052687444</internalNodes>
      <leafValues>0.95561475 -0.26984257 -0.18971092 0.3190005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1349 -0.13295841 0 -1 674 -0.0017142496 -2 -3 1350 -0.0033852868</internalNodes>
      <leafValues>-0.6763613 1.2849011 0.18384713 -0.23739849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1351 -0.002253247 0 -1 1352 0.03736359 -2 -3 1353 0.029416092</internalNodes>
      <leafValues>-0.54016536 1.5840646 0.3447854 -0.104152076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 -0.004379892 0 -1 1354 -0.1568518 -2 -3 882 0.04035502</internalNodes>
      <leafValues>0.6681419 -1.0948416 -0.017593035 0.64173263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1355 -0.008437201 0 -1 1356 -0.08410247 -2 -3 527 0.08042599</internalNodes>
      <leafValues>0.124252625 -1.328003 0.08701587 -0.7023459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1357 0.0004923169 0 -1 1358 -0.0033779487 -2 -3 1359 0.0011011136</internalNodes>
      <leafValues>0.23697753 -0.34970683 -0.07290154 0.40097767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1360 -0.0051039048 0 -1 1361 0.0009816971 -2 -3 1362 0.03235814</internalNodes>
      <leafValues>-1.0858598 -0.10490192 -0.13089114 0.24440597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.031644233 0 -1 1363 0.05971296 -2 -3 331 0.018031742</internalNodes>
      <leafValues>-1.971776 -0.029886328 -0.022102471 0.8369587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.0028240834 0 -1 1364 0.0008552725 -2 -3 1365 -0.037467502</internalNodes>
      <leafValues>-0.13041432 0.5951331 -0.3285238 0.19697939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1083 0.000914234 0 -1 1366 -0.000632277 -2 -3 1367 0.014678115</internalNodes>
      <leafValues>0.048397683 -0.61715055 -0.12016747 0.4169529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1368 0.044462495 0 -1 1369 -0.0044579813 -2 -3 1318 -0.007060895</internalNodes>
      <leafValues>-0.78495246 -0.027725043 0.5940345 -0.12513353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1370 -0.009571198 0 -1 1371 -0.06433308 -2 -3 1372 0.0008713006</internalNodes>
      <leafValues>-0.29035828 0.7041371 -0.28390333 0.1780267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 0.012758034 0 -1 1373 0.021471186 -2 -3 1374 -0.00066162064</internalNodes>
      <leafValues>0.08068835 -0.63865983 -0.38965073 -2.0181413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.029949507 0 -1 354 0.01084022 -2 -3 199 0.011772709</internalNodes>
      <leafValues>-1.5645589 0.39331406 0.044825975 -1.4126731</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1375 -0.019781876 0 -1 1376 0.0182457 -2 -3 1377 0.005112935</internalNodes>
      <leafValues>0.027953573 0.98236996 0.083542064 -0.31562266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1378 -0.012620792 0 -1 1308 -0.018041184 -2 -3 1379 -0.13376793</internalNodes>
      <leafValues>0.609289 -0.8940663 -1.4476559 0.07460647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1380 0.01582253 0 -1 869 0.005940077 -2 -3 1381 0.001624106</internalNodes>
      <leafValues>0.061076086 -0.8315738 -1.7830535 -0.14789735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1382 0.0023843036 0 -1 1383 -0.019107055 -2 -3 861 0.061858393</internalNodes>
      <leafValues>0.17693406 -0.36830607 0.054673005 0.7507092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1384 0.013424166 0 -1 1385 0.0014506311 -2 -3 1386 0.0070706285</internalNodes>
      <leafValues>-0.33736852 0.16416256 -0.25034943 0.583461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1387 0.10632658 0 -1 1388 0.0100062825 -2 -3 1389 -0.1121367</internalNodes>
      <leafValues>-0.015351276 -1.0258933 0.61510605 6.810832</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1390 -0.004486305 0 -1 837 -0.005447995 -2 -3 1391 -0.0064292997</internalNodes>
      <leafValues>-0.69506055 0.23654002 0.6930174 -0.24620521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.0058071455 0 -1 1393 0.03105796 -2 -3 1394 0.0022949139</internalNodes>
      <leafValues>-0.081913866 -0.86404055 0.38715956 -0.48800662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 -0.00015353327 0 -1 1079 -0.0027559479 -2 -3 1395 0.023715746</internalNodes>
      <leafValues>0.38333458 -0.07823512 -0.27083242 0.8529566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1396 -0.010962782 0 -1 1397 -0.003213274 -2 -3 1398 -0.015358958</internalNodes>
      <leafValues>-1.2898463 -0.26312977 -1.1113808 0.061812356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 714 -0.0015266736 0 -1 1399 -0.007121263 -2 -3 1400 -0.017675757</internalNodes>
      <leafValues>-0.31286284 0.2427573 0.4215233 -0.28859106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1401 0.011321068 0 -1 1402 0.006404966 -2 -3 1403 -0.47419852</internalNodes>
      <leafValues>-0.5828974 0.2356114 1.5867573 0.055061962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.0001758739 0 -1 1118 0.0013376165 -2 -3 1404 -0.00016404018</internalNodes>
      <leafValues>-0.43046486 0.1064043 0.360197 -0.12617397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0029619103 0 -1 1405 0.049803548 -2 -3 881 0.002758239</internalNodes>
      <leafValues>-1.0261797 0.32114834 -0.08576283 0.27324417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1406 0.032606903 0 -1 1407 -0.17957608 -2 -3 1408 -0.06252776</internalNodes>
      <leafValues>-0.3987842 0.07420018 1.7498286 -1.3610185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1409 -0.0029283194 0 -1 1410 -0.039787963 -2 -3 806 -0.0014388871</internalNodes>
      <leafValues>-0.0575823 0.5066097 0.20638682 -0.30270848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.001846189 0 -1 1411 0.0066194823 -2 -3 1412 0.16857746</internalNodes>
      <leafValues>0.16061541 -0.2673812 -0.68410814 0.09259772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1413 -0.07190557 0 -1 1414 0.0068737576 -2 -3 1415 0.028297726</internalNodes>
      <leafValues>-0.2732398 0.14797358 0.36299387 -0.64674664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1416 -0.017690856 0 -1 1417 -0.012848732 -2 -3 1418 0.0061357133</internalNodes>
      <leafValues>0.54985905 -0.04404559 -0.2599509 0.21867281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1419 -0.005489117 0 -1 1420 -0.018632095 -2 -3 1421 -0.0017099264</internalNodes>
      <leafValues>0.51244164 -0.031302657 -1.4326985 -9.408873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1422 0.00043846876 0 -1 1423 0.028511912 -2 -3 1424 -0.024079341</internalNodes>
      <leafValues>-0.09205203 -0.9423717 -0.4402827 0.26596892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1425 -0.025325377 0 -1 1426 0.04230621 -2 -3 170 -0.002736553</internalNodes>
      <leafValues>1.0693744 -0.34295154 -0.61043495 0.014219887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.0032685453 0 -1 1427 -0.02834199 -2 -3 1428 0.10921684</internalNodes>
      <leafValues>0.4350012 -0.031168029 -0.05704086 -1.1110401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 544 0.008130377 0 -1 1385 -0.0031758007 -2 -3 480 -0.0014727896</internalNodes>
      <leafValues>0.1879728 -0.27822775 0.46776608 -0.24699126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1429 0.15638 0 -1 1430 -0.008120633 -2 -3 1431 0.05718097</internalNodes>
      <leafValues>-0.69777274 0.047815736 -1.0299193 -6.2555866</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 0.000114850875 0 -1 1432 -0.006510551 -2 -3 592 -0.0016919698</internalNodes>
      <leafValues>0.119188026 -0.55949044 -0.41513398 0.19540225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1342 0.033758845 0 -1 1433 0.00011705503 -2 -3 1434 -0.08184157</internalNodes>
      <leafValues>-0.1951294 0.11795244 1.9032686 0.3586604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1435 -0.00093661185 0 -1 1147 -0.0037295702 -2 -3 1436 0.0020949536</internalNodes>
      <leafValues>-0.3925274 0.22238897 -0.46872595 0.06258249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 0.00542075 0 -1 1437 -0.0030844654 -2 -3 1438 -0.036895476</internalNodes>
      <leafValues>0.088343844 -0.60079473 0.25768054 -0.14486843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 219 -0.06605045 0 -1 1439 0.01126 -2 -3 1440 -0.25517005</internalNodes>
      <leafValues>-0.27706817 0.60223854 -0.1870591 0.33444968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1441 -0.01040643 0 -1 1442 -0.007812068 -2 -3 1443 -0.030240983</internalNodes>
      <leafValues>0.34598675 -0.044151403 1.5056056 -1.2591537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1444 -0.00030181266 0 -1 289 0.005441008 -2 -3 893 0.009071583</internalNodes>
      <leafValues>0.23452407 -0.4246989 -0.2562581 0.48461738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 0.0029147412 0 -1 1445 -0.012180975 -2 -3 1446 0.063854724</internalNodes>
      <leafValues>-0.67878705 -0.029032577 0.5420821 -0.28157872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 -0.0024638246 0 -1 1447 0.003398784 -2 -3 1448 0.0012075801</internalNodes>
      <leafValues>0.22415829 -0.6765618 -0.27569273 0.22060491</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.7957814</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 219 -0.08997817 0 -1 1449 -0.0066779247 -2 -3 1450 0.033381827</internalNodes>
      <leafValues>1.454202 0.234827 -0.34440753 0.4860899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 912 0.019886646 0 -1 363 -0.0033123603 -2 -3 9 -0.012174839</internalNodes>
      <leafValues>0.085081495 -0.6419839 0.8318425 -0.12229629</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1451 0.020544078 0 -1 1452 0.020624831 -2 -3 1453 -0.041248016</internalNodes>
      <leafValues>-1.1495478 -0.1356262 0.80144066 -0.013226203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.008979434 0 -1 1111 0.003727772 -2 -3 1203 0.00047804974</internalNodes>
      <leafValues>-0.03482084 0.61859894 -0.72022516 -0.05529827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 0.007384111 0 -1 1454 -0.24142301 -2 -3 1455 0.0015199014</internalNodes>
      <leafValues>-1.1401173 -0.1121241 -0.13870017 0.63274074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1456 -0.00011806237 0 -1 1457 -0.020578988 -2 -3 1458 0.039338928</internalNodes>
      <leafValues>-0.65652126 0.31901422 -0.71980155 -0.01811116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 556 0.0097477725 0 -1 1459 -0.0027185585 -2 -3 582 0.00016866339</internalNodes>
      <leafValues>-0.60952014 -0.006895535 -0.05323394 0.6392848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 67 -0.71418345 0 -1 1460 -0.1910335 -2 -3 362 0.039243847</internalNodes>
      <leafValues>-0.36773962 0.8667439 -0.27901962 0.31150404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1461 0.0069730445 0 -1 449 0.010449546 -2 -3 1331 -0.0024609116</internalNodes>
      <leafValues>-0.54932237 0.60094494 0.3435215 -0.54559386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1462 -0.07852125 0 -1 1463 -0.034544785 -2 -3 1464 0.03718804</internalNodes>
      <leafValues>0.62576026 -0.3329491 -0.27212834 0.6314351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 -0.006545866 0 -1 1465 -0.07018004 -2 -3 678 0.6730263</internalNodes>
      <leafValues>-0.38228592 -1.5545235 0.011355456 0.8954403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.003551567 0 -1 1466 -0.017078884 -2 -3 1467 -0.033523563</internalNodes>
      <leafValues>0.8329025 -1.0729973 -1.1163201 0.09537615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 -0.0011142833 0 -1 1468 0.0046190973 -2 -3 806 -0.0009282191</internalNodes>
      <leafValues>0.37762356 -0.65168625 0.19052304 -0.41289246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1469 -0.011058089 0 -1 1470 -0.03958632 -2 -3 1471 0.0042881244</internalNodes>
      <leafValues>0.15006997 -0.9387957 0.1734741 -0.4237603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.038803764 0 -1 1082 0.009184893 -2 -3 1472 -0.0078088716</internalNodes>
      <leafValues>0.10443912 -1.0942158 -1.9017435 -0.54330736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 0.008041382 0 -1 1473 0.0282639 -2 -3 1474 -0.0009701447</internalNodes>
      <leafValues>-0.014139612 0.7305641 -0.13152674 -1.3424189</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 0.0056663966 0 -1 1161 0.002446313 -2 -3 1475 0.021707486</internalNodes>
      <leafValues>-0.19910583 0.3953142 0.53987575 -1.2341214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.006576488 0 -1 1476 -0.030273981 -2 -3 1477 0.0574982</internalNodes>
      <leafValues>-6.5813975 -0.9055198 0.08106632 -0.86761767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1478 -0.4451387 0 -1 1479 0.007153401 -2 -3 1480 0.0029003443</internalNodes>
      <leafValues>-2.2001655 2.5177152 -0.16241698 0.21824566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.015160544 0 -1 1481 -0.014961306 -2 -3 1482 0.017926957</internalNodes>
      <leafValues>-0.74970365 0.117084764 -0.8476058 0.10396312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 782 -0.0056825383 0 -1 1483 0.008855886 -2 -3 636 -0.018383967</internalNodes>
      <leafValues>-1.0713261 0.10679421 0.38257444 -0.055730503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.00025711226 0 -1 1484 -0.002935803 -2 -3 1485 -0.023961674</internalNodes>
      <leafValues>-0.41599888 0.32162037 -1.0495805 -0.14102995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1486 -0.00060205616 0 -1 1487 0.00091761944 -2 -3 1488 -0.05247377</internalNodes>
      <leafValues>-0.21168037 0.4026754 -0.875848 -0.07355262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0054364926 0 -1 1489 -0.013060592 -2 -3 1336 -0.013890803</internalNodes>
      <leafValues>-0.21985841 0.62756383 0.0725635 -0.4522281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.0048874794 0 -1 1323 0.0024410586 -2 -3 1490 -0.010073805</internalNodes>
      <leafValues>0.6955783 -0.49655786 -0.15251581 0.36973995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1491 -0.04158381 0 -1 1492 -0.11589496 -2 -3 1481 0.0041397894</internalNodes>
      <leafValues>-0.8320995 0.7284146 0.022926463 -0.56503564</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1493 -0.0066676512 0 -1 1494 -0.08445586 -2 -3 228 -0.0033868446</internalNodes>
      <leafValues>1.6439176 -1.1033454 0.16868266 -0.18670031</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1495 -0.16957855 0 -1 1496 -0.006477909 -2 -3 1497 -0.033194073</internalNodes>
      <leafValues>0.45766744 -1.3857498 -1.7056181 0.044009652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 213 0.025892537 0 -1 1498 0.009669249 -2 -3 1499 -0.27272385</internalNodes>
      <leafValues>-0.13192958 0.22965911 0.4561782 -0.94947463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 512 0.0010680698 0 -1 513 0.00057863526 -2 -3 1500 0.009405963</internalNodes>
      <leafValues>-0.42287013 0.18328786 0.29118192 -0.38089886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.002554786 0 -1 474 0.00030889185 -2 -3 1501 -0.0019029556</internalNodes>
      <leafValues>-0.05775005 0.7734102 0.15604487 -0.28088662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1502 0.0016669693 0 -1 1503 0.07187217 -2 -3 1504 0.0013126149</internalNodes>
      <leafValues>-0.116847016 -0.9601876 -0.19703102 0.2798373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 -0.016686926 0 -1 1505 0.027572356 -2 -3 1506 -0.0686281</internalNodes>
      <leafValues>0.21216582 -0.5946084 -0.49234378 0.10739652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1507 0.11368733 0 -1 961 0.012335764 -2 -3 1508 -0.0256261</internalNodes>
      <leafValues>0.0015106403 -0.8730792 -1.2206466 0.9886432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1509 -0.0077992873 0 -1 1510 0.041731447 -2 -3 1378 -0.01623173</internalNodes>
      <leafValues>0.119247384 -0.3175238 -7.4083 -1.0394984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1511 0.00016791472 0 -1 1512 0.0053623687 -2 -3 1513 -0.011538351</internalNodes>
      <leafValues>-0.3589905 0.3014051 -0.8022871 0.21728817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1514 -0.14914817 0 -1 210 -0.03322117 -2 -3 1515 0.020275626</internalNodes>
      <leafValues>-0.7372655 0.60025823 -0.12681055 0.58908254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.0028242879 0 -1 744 -0.0012648352 -2 -3 790 0.009567511</internalNodes>
      <leafValues>-0.45914218 0.38508728 -0.20476328 0.37857112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1516 0.013498077 0 -1 29 -0.0043583815 -2 -3 1517 -0.15119353</internalNodes>
      <leafValues>-0.5125152 0.05702484 -7.0456967 -1.8939462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1518 -0.018917803 0 -1 1519 -0.1124022 -2 -3 996 0.007491992</internalNodes>
      <leafValues>-5.8624897 -0.5608556 -0.03170259 0.37789968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 -0.00066728087 0 -1 701 -0.003989417 -2 -3 1520 -0.00011840287</internalNodes>
      <leafValues>-0.43789276 0.34027195 0.05686369 -0.37471446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0056692716 0 -1 1521 0.025465656 -2 -3 1522 0.09222612</internalNodes>
      <leafValues>0.05905284 -0.7453251 -0.9241488 6.0799813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 0.0003017403 0 -1 1523 0.010225836 -2 -3 1524 0.029826185</internalNodes>
      <leafValues>-0.5413296 0.3526226 0.13298525 -0.65910655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1525 0.012322696 0 -1 1526 -0.00946241 -2 -3 1527 0.025466476</internalNodes>
      <leafValues>0.249438 -0.09336733 -2.7325163 -0.58669937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.006533467 0 -1 1528 -0.0035793434 -2 -3 1529 0.08640151</internalNodes>
      <leafValues>0.5774657 0.016142476 -0.16998695 0.45474088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1530 -0.14499313 0 -1 1080 -0.048746917 -2 -3 1531 -0.0006303851</internalNodes>
      <leafValues>0.27057835 -0.23106289 -0.13299349 0.4435966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1473 0.0061126645 0 -1 1532 0.00022682593 -2 -3 1533 -0.0048979335</internalNodes>
      <leafValues>-0.42535397 0.08966779 0.5023809 -0.07349876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 0.004805983 0 -1 1534 -0.00021795943 -2 -3 1089 -0.0007924265</internalNodes>
      <leafValues>0.2106941 -0.109820075 -0.035630338 -1.1039437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1535 0.0053816745 0 -1 1536 0.0008485649 -2 -3 558 -0.015039306</internalNodes>
      <leafValues>-0.025739968 0.5774903 0.8375833 -0.49327976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 0.012388598 0 -1 1537 -0.023955837 -2 -3 1538 0.13354012</internalNodes>
      <leafValues>-1.0110286 0.048958365 -1.0553821 6.668333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1539 0.034358874 0 -1 1540 -0.0009486964 -2 -3 1541 -0.020831954</internalNodes>
      <leafValues>0.19822963 -0.103412494 -1.6873531 -6.6841846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1542 0.009891101 0 -1 1543 -0.004331493 -2 -3 1544 0.0011399238</internalNodes>
      <leafValues>-0.6990283 0.05170208 1.6210078 -1.0803132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 -0.004895853 0 -1 1545 -0.0001986698 -2 -3 1546 0.041260634</internalNodes>
      <leafValues>-0.067844816 -1.0383192 0.0050709317 0.66546637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1547 -0.0018496704 0 -1 1108 -0.00032949424 -2 -3 1548 0.00212157</internalNodes>
      <leafValues>0.38062552 -0.19919315 -0.28988788 0.17009448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 0.009150446 0 -1 1549 -0.0057341773 -2 -3 1550 0.01766852</internalNodes>
      <leafValues>0.14941101 -0.19986999 -0.6590204 0.6733082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1551 -0.01029882 0 -1 837 -0.0027040055 -2 -3 150 -0.0009466432</internalNodes>
      <leafValues>-0.40226692 0.28305975 0.132358 -0.3314739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1552 -0.15185964 0 -1 1553 0.017842002 -2 -3 484 -0.0008418098</internalNodes>
      <leafValues>-0.5509248 0.49218744 0.20932513 -0.108875886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1554 -0.051060207 0 -1 1555 0.022550382 -2 -3 462 0.01744781</internalNodes>
      <leafValues>1.0725431 8.717834 0.008747632 -0.769606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 -0.04067526 0 -1 1428 -0.15480511 -2 -3 578 0.00023179803</internalNodes>
      <leafValues>-6.3018866 -1.4002483 -0.16525285 0.13223249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1556 -0.043366197 0 -1 1557 -0.031192716 -2 -3 1558 -0.005178403</internalNodes>
      <leafValues>2.4730394 -0.5295099 0.30214283 -0.04322472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1559 0.07441184 0 -1 1560 0.10241532 -2 -3 1561 -0.020378135</internalNodes>
      <leafValues>-0.02809607 0.5063958 -1.2175499 -0.036207955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1562 -0.011853397 0 -1 1563 0.003756147 -2 -3 1564 -0.02917932</internalNodes>
      <leafValues>-0.016675329 0.58461326 -0.48314252 -0.0140684275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1565 0.006186962 0 -1 1220 -0.00018750956 -2 -3 1566 -0.031824946</internalNodes>
      <leafValues>0.06922816 -0.33745855 -0.94423985 0.32308543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 -0.034920294 0 -1 1567 -0.007708869 -2 -3 287 -0.015990589</internalNodes>
      <leafValues>-1.5083147 1.6907467 0.58075213 -0.024384882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1568 -0.060158424 0 -1 1569 -0.027669538 -2 -3 551 -0.0005583316</internalNodes>
      <leafValues>-0.058084037 -0.9441818 0.19459607 -0.11917877</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.4305744</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1570 -0.0347405 0 -1 1176 0.005605274 -2 -3 650 0.00965035</internalNodes>
      <leafValues>0.33266175 1.3595697 -0.63952965 0.25755167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1571 -0.0072748335 0 -1 1066 0.014305659 -2 -3 852 0.012379715</internalNodes>
      <leafValues>-0.13515289 0.70973164 -1.3583736 -0.45265308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1572 0.011119981 0 -1 393 -0.15023705 -2 -3 13 0.023429386</internalNodes>
      <leafValues>-1.371517 -0.35939723 -0.10535683 0.69438785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1573 -0.009808514 0 -1 1574 0.018047197 -2 -3 140 -0.034897752</internalNodes>
      <leafValues>-0.16915303 0.74466103 0.23259822 -0.40811628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1575 -0.008999666 0 -1 1576 -0.03316676 -2 -3 597 -0.015110891</internalNodes>
      <leafValues>-0.5768609 0.6067764 -0.8974768 -0.06223943</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.0005396474 0 -1 467 0.0007214828 -2 -3 834 -0.014075918</internalNodes>
      <leafValues>-0.55427706 0.08429087 0.46345374 -0.26321012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1577 -0.08970033 0 -1 1269 0.024211261 -2 -3 116 -0.003382633</internalNodes>
      <leafValues>-1.5695125 1.2208723 0.2078564 -0.34074587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1578 0.002627986 0 -1 1579 -0.101380184 -2 -3 243 0.0065610157</internalNodes>
      <leafValues>0.45452228 -0.4909183 -0.025793036 0.5950016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1580 -0.057740293 0 -1 1581 0.013759042 -2 -3 823 -0.007703267</internalNodes>
      <leafValues>-0.8860403 0.5917224 -0.685361 0.15329614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 -0.04438535 0 -1 1582 0.0054143444 -2 -3 525 -0.035842933</internalNodes>
      <leafValues>-1.0287759 0.2874828 -1.2496226 0.11218991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1583 -0.067679405 0 -1 1161 0.0002335482 -2 -3 1482 -0.014449369</internalNodes>
      <leafValues>-0.8322463 0.25292233 0.6552527 -0.017093446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.0063442835 0 -1 1087 -0.03935173 -2 -3 243 -0.00850071</internalNodes>
      <leafValues>-0.022931421 -1.9262106 0.42832753 -0.09847408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1584 -0.07533525 0 -1 1585 0.0035766452 -2 -3 710 -0.020600425</internalNodes>
      <leafValues>-1.4158037 0.0084016705 -1.3128401 0.0820946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 -0.00072448625 0 -1 1550 -0.0006674086 -2 -3 155 0.014413176</internalNodes>
      <leafValues>0.42106593 -0.32057446 -0.3197207 0.45600465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 726 0.00886322 0 -1 1586 0.0020101566 -2 -3 1587 0.022059117</internalNodes>
      <leafValues>-0.22072122 0.23417073 -1.053481 0.27202436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1588 -0.021048535 0 -1 265 0.0013128296 -2 -3 253 -0.00026270887</internalNodes>
      <leafValues>-0.11456193 0.5154792 0.06253162 -0.4173568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1240 0.090226136 0 -1 1589 0.014594924 -2 -3 1590 -0.17175984</internalNodes>
      <leafValues>-0.39840356 0.16632013 -0.8611802 0.77903646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 0.00036757725 0 -1 507 0.0009846089 -2 -3 1337 0.022273358</internalNodes>
      <leafValues>-0.4690149 0.17194563 0.3786775 -0.26068193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1591 -0.19332488 0 -1 1409 -0.0063480637 -2 -3 1088 -0.014279617</internalNodes>
      <leafValues>0.09324306 -1.3115959 -1.2953092 0.06842477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 -0.07027899 0 -1 1592 0.009406103 -2 -3 1593 -0.011198889</internalNodes>
      <leafValues>-0.9753109 0.25559112 0.9885937 0.016366038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1594 -0.027144674 0 -1 1595 -0.15920371 -2 -3 1596 -0.0017056897</internalNodes>
      <leafValues>-0.5938238 -2.2104151 0.2227137 -0.16206676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1597 0.045742787 0 -1 1598 -0.014742691 -2 -3 1599 -0.013457747</internalNodes>
      <leafValues>-0.3709234 0.1287542 0.15491039 -1.2161157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1600 -0.020200064 0 -1 1601 -0.042864032 -2 -3 1602 -0.0032351506</internalNodes>
      <leafValues>0.064796396 -1.7394942 -0.6387197 0.082697205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1603 -0.008145495 0 -1 372 -0.020533286 -2 -3 1562 -0.030378412</internalNodes>
      <leafValues>0.1771944 -0.8112992 0.51276654 -0.011677104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 0.0001963575 0 -1 873 0.0014428657 -2 -3 951 -0.0026698082</internalNodes>
      <leafValues>-0.37318024 0.3095863 0.31524298 -0.11105967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 -0.044589035 0 -1 1604 0.00559951 -2 -3 660 0.038054295</internalNodes>
      <leafValues>0.23743717 1.6856413 -0.0017198726 -0.99144894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 0.003285245 0 -1 826 0.009686563 -2 -3 1605 0.008393113</internalNodes>
      <leafValues>-0.05084245 0.34720665 -1.1389155 0.22502275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1606 0.0025596274 0 -1 503 -0.034207135 -2 -3 1607 0.018403102</internalNodes>
      <leafValues>0.50578105 -0.28964853 0.21728197 -0.6990644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.00038985416 0 -1 515 -0.0017374889 -2 -3 516 0.0011729298</internalNodes>
      <leafValues>-0.45319575 0.24892393 -0.68972534 -0.06789599</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.00081606174 0 -1 114 0.0060773315 -2 -3 1608 0.0035761064</internalNodes>
      <leafValues>-0.115336366 0.33102176 -0.67312866 0.14047825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1609 -0.0409232 0 -1 1610 -0.017513057 -2 -3 620 0.005696087</internalNodes>
      <leafValues>1.4544595 0.025727216 -0.14257726 0.27518493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.00012435863 0 -1 1611 0.003153826 -2 -3 1612 -0.016927954</internalNodes>
      <leafValues>-0.1983369 0.3633711 0.6323784 -0.35287318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 -0.016629506 0 -1 1613 -0.0072901603 -2 -3 886 -0.0036111693</internalNodes>
      <leafValues>0.30192134 -0.8696785 0.31559402 -0.06295444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1614 0.006737209 0 -1 1399 -0.009225767 -2 -3 1615 0.10798017</internalNodes>
      <leafValues>-0.572582 0.07714748 -1.1928912 1.4919308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1616 -0.00073027064 0 -1 1617 0.0023596168 -2 -3 1618 0.16556612</internalNodes>
      <leafValues>0.35188794 -0.22697628 -0.03568555 -0.7302144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1564 0.21812215 0 -1 1259 -0.0025385704 -2 -3 1162 -0.026100902</internalNodes>
      <leafValues>0.2018442 -0.12959175 -7.184955 -1.4562708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1619 -0.07048452 0 -1 1620 -0.70230275 -2 -3 1621 -0.15270913</internalNodes>
      <leafValues>10.0 -1.5985638 1.6891857 -0.0014378508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1622 -0.013678603 0 -1 1623 -0.0841126 -2 -3 588 0.021298967</internalNodes>
      <leafValues>0.077598155 -1.4789448 0.056938313 -0.9966901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.033492975 0 -1 694 -0.002112309 -2 -3 1624 0.025056345</internalNodes>
      <leafValues>0.25423953 -0.084567234 -1.3225572 0.04776147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1625 -0.12903117 0 -1 1626 -0.026226968 -2 -3 98 0.016564246</internalNodes>
      <leafValues>1.0817412 -0.784505 0.04005332 -3.5884595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 580 0.001958441 0 -1 311 0.0032266015 -2 -3 1627 -0.0016672723</internalNodes>
      <leafValues>-0.06509691 -0.83839875 0.4063298 -0.20134799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1628 -0.01070563 0 -1 1629 -0.111398876 -2 -3 1630 -0.04436219</internalNodes>
      <leafValues>-0.10876853 -1.6048434 1.8091867 0.010461695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1631 0.011464771 0 -1 1582 0.0030704602 -2 -3 1632 0.0003608009</internalNodes>
      <leafValues>-0.27991 0.25159988 -0.41455355 0.32529598</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1633 0.007399949 0 -1 886 0.0031256354 -2 -3 1634 -0.031411786</internalNodes>
      <leafValues>-0.039138503 0.40333337 0.057941094 -0.7925655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1635 -0.12932897 0 -1 1636 -0.042564668 -2 -3 1637 0.025754984</internalNodes>
      <leafValues>-1.6871325 -0.060186654 0.4956837 -0.5851546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1638 0.13001555 0 -1 40 -0.00034245336 -2 -3 1409 -0.011288838</internalNodes>
      <leafValues>0.15920174 -0.17205438 1.1575772 -0.94505864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.0021498404 0 -1 1639 0.00075072376 -2 -3 287 0.0008795189</internalNodes>
      <leafValues>-1.0019968 -0.01254774 -0.054509476 0.32975152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1159 -0.008009669 0 -1 1640 0.009117665 -2 -3 72 0.0038234335</internalNodes>
      <leafValues>-0.2698535 -1.7986791 0.070117004 -0.5398025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1641 -0.0035813442 0 -1 1642 0.002334728 -2 -3 1643 -0.47857726</internalNodes>
      <leafValues>-0.024661768 0.4774466 9.543206 -0.30917895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1644 -0.0063295686 0 -1 480 0.0023901765 -2 -3 1645 -0.005190178</internalNodes>
      <leafValues>-0.7211862 0.48641056 0.059087086 -1.7427917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1483 0.009547655 0 -1 942 -0.015340866 -2 -3 744 -0.0024227607</internalNodes>
      <leafValues>-1.1112971 -0.057221513 -0.70138645 0.37716195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1646 -0.009235808 0 -1 1647 -0.02176737 -2 -3 1648 -0.00023905924</internalNodes>
      <leafValues>-0.35936245 0.04229762 -0.30334905 1.2390977</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1649 0.20494087 0 -1 1650 -0.07654005 -2 -3 1651 -0.10048412</internalNodes>
      <leafValues>0.05588731 -1.3134418 -0.9352462 0.592051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1652 0.078029364 0 -1 404 -0.00012116041 -2 -3 1653 0.028923651</internalNodes>
      <leafValues>0.1872676 -0.13977729 -0.5513739 1.0119892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1511 0.00018899993 0 -1 1654 0.08947327 -2 -3 1655 -0.016565474</internalNodes>
      <leafValues>-0.063923456 -0.84024763 0.12397431 5.9030385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.006541594 0 -1 22 0.00096559105 -2 -3 1656 0.0040457295</internalNodes>
      <leafValues>-0.46327865 0.007821153 -0.20212351 0.55566627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1657 -0.00017891446 0 -1 1358 -0.0032870704 -2 -3 1658 0.0045447</internalNodes>
      <leafValues>0.49748623 -0.023593452 0.030990971 -0.56071293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1659 0.09015888 0 -1 1660 -0.028412841 -2 -3 1661 -0.031078484</internalNodes>
      <leafValues>-0.0644228 0.8009166 0.8593359 -1.5682178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1662 -0.8602886 0 -1 1663 -0.112709 -2 -3 1664 -0.058159567</internalNodes>
      <leafValues>0.07443773 -2.4414506 0.045339603 -0.7949274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1665 0.013975887 0 -1 837 -0.0034825397 -2 -3 1666 -0.07634008</internalNodes>
      <leafValues>-0.5904524 -0.0070961798 0.44704387 -0.3429837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1667 0.000776401 0 -1 1668 -0.0020259314 -2 -3 324 -0.0028612623</internalNodes>
      <leafValues>0.11751171 -0.2757306 0.6565329 -0.02382618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1669 -0.23130573 0 -1 202 -0.00014745875 -2 -3 940 -0.015923988</internalNodes>
      <leafValues>-0.013168241 -0.51788425 -0.6172935 0.349046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 882 -0.03401932 0 -1 1670 0.010381257 -2 -3 87 -0.00038751867</internalNodes>
      <leafValues>0.13095762 0.98172474 0.09071414 -0.257481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 -0.0055744117 0 -1 1671 -0.009364914 -2 -3 1672 -0.016201138</internalNodes>
      <leafValues>0.25908887 -0.9938076 0.25775385 -0.058091745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1673 0.0027409857 0 -1 1414 0.0037185787 -2 -3 1674 0.001806347</internalNodes>
      <leafValues>-0.378666 0.11123556 0.4081702 -0.4531234</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.3133688</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1675 -0.08950001 0 -1 1676 0.010103086 -2 -3 1677 -0.018388797</internalNodes>
      <leafValues>1.361895 0.15202156 0.4939524 -0.23029655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 0.012437277 0 -1 1678 0.033139184 -2 -3 1176 0.0062972223</internalNodes>
      <leafValues>-0.9269803 0.009926158 -0.12525193 0.7422375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1679 0.01930243 0 -1 1680 0.0008136681 -2 -3 120 -0.041822188</internalNodes>
      <leafValues>-0.58844495 0.060130436 0.9216348 0.15989634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1681 -0.009971388 0 -1 1682 0.024283584 -2 -3 1683 0.0034013723</internalNodes>
      <leafValues>-0.26813382 0.48195907 -0.23663373 -1.0543673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 -0.001227679 0 -1 1684 0.028262742 -2 -3 1685 -0.005321705</internalNodes>
      <leafValues>0.45418066 -0.62390196 0.06898908 -0.5128499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1686 0.0075183082 0 -1 1573 -0.0035631806 -2 -3 1687 -0.16918463</internalNodes>
      <leafValues>0.39274943 -0.14451116 -1.8835813 -0.3755574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1688 0.0046292273 0 -1 1689 -0.17987835 -2 -3 1690 0.0048614573</internalNodes>
      <leafValues>-0.72290194 -0.029430179 0.46467575 -0.4491237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1691 -0.0047524916 0 -1 1692 0.00064023223 -2 -3 1693 0.0372535</internalNodes>
      <leafValues>-0.16299973 0.35827538 -0.5937523 0.4392812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1694 0.003254403 0 -1 1695 -0.109424606 -2 -3 1696 -0.008325193</internalNodes>
      <leafValues>0.91266954 -0.19370687 0.65178823 -0.046403762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1697 0.007457288 0 -1 1698 0.033973515 -2 -3 195 -0.003645373</internalNodes>
      <leafValues>0.09337073 -1.1857811 0.5013773 -1.254427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 0.0109574925 0 -1 242 -0.0052035525 -2 -3 1699 0.0015378827</internalNodes>
      <leafValues>0.28172997 -0.34614134 0.6458632 -0.5581037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1700 0.17859647 0 -1 1701 -0.019518837 -2 -3 1702 0.022993896</internalNodes>
      <leafValues>-0.9555775 0.086909704 -1.7310736 -0.3133168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1703 -0.0064267726 0 -1 1520 0.0013707512 -2 -3 1704 0.0024495455</internalNodes>
      <leafValues>-0.231505 -1.2360183 -0.10250214 0.3334713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 914 0.011190366 0 -1 810 0.005134655 -2 -3 1705 0.009473402</internalNodes>
      <leafValues>0.10970208 -0.74982893 -0.14081964 -1.4324213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.00076050777 0 -1 474 0.0014487943 -2 -3 1706 0.0026688469</internalNodes>
      <leafValues>-0.3500408 0.24270461 0.44943497 -0.29140234</leafValues>
     </_>
     <_>
      <internalNodes>1 2 216 -0.003514718 0 -1 1161 0.00018562668 -2 -3 1707 -0.0036629145</internalNodes>
      <leafValues>-0.09721965 0.84654886 0.12764485 -0.34834212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1233 -0.0060710465 0 -1 1708 -0.00096202764 -2 -3 1709 -0.019163268</internalNodes>
      <leafValues>-0.21466747 -1.2437996 -0.84745127 0.11379712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1710 -0.004425253 0 -1 1711 0.0060766134 -2 -3 1712 0.0026845825</internalNodes>
      <leafValues>0.21245216 -1.4236428 -0.4946918 0.056308318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1194 -0.005817227 0 -1 1713 -0.0008364535 -2 -3 1714 0.003257662</internalNodes>
      <leafValues>0.46645385 -0.086557806 -0.36072758 0.11556893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1715 -0.014683528 0 -1 1716 -0.010002252 -2 -3 1717 -0.006047142</internalNodes>
      <leafValues>0.117523685 -1.0195724 0.31061336 -0.120641164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 0.010649517 0 -1 1718 -0.009661876 -2 -3 1719 0.1082965</internalNodes>
      <leafValues>-0.7022379 0.091194 -0.9539162 1.9261744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1720 -0.039788667 0 -1 1114 -0.09566467 -2 -3 440 -0.588602</internalNodes>
      <leafValues>2.027468 -1.3405161 0.6989217 -0.017076027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1422 0.0006470585 0 -1 1097 -0.022594396 -2 -3 1721 0.0123975575</internalNodes>
      <leafValues>0.4623544 -0.2435794 0.30282813 -0.2967558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1722 -0.1388019 0 -1 690 -0.021546531 -2 -3 1723 0.0053461893</internalNodes>
      <leafValues>0.16100913 -1.4916009 -0.15291364 0.22765295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 -0.0056100683 0 -1 1724 0.0064715464 -2 -3 1725 -0.0417831</internalNodes>
      <leafValues>-0.57251745 -2.1518757 -1.8300517 0.0443525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 808 -0.23905243 0 -1 1726 0.023332076 -2 -3 1727 -0.036946096</internalNodes>
      <leafValues>-1.012547 0.944789 0.9273143 0.004613863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 0.05377882 0 -1 243 0.0030988862 -2 -3 1728 -0.03933266</internalNodes>
      <leafValues>-0.05957939 0.36527756 0.36310443 -0.66065156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1729 0.010671606 0 -1 806 -0.0006208768 -2 -3 1730 0.011608714</internalNodes>
      <leafValues>0.21710826 -0.1277188 -1.5578741 0.46634066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 867 -0.01121502 0 -1 1731 -0.0055119954 -2 -3 1732 0.011579648</internalNodes>
      <leafValues>-0.12885636 -1.3045572 0.087484315 -0.6375376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.022870209 0 -1 1733 0.016276512 -2 -3 1734 -0.0027949535</internalNodes>
      <leafValues>-0.0041552046 -0.9465078 0.09882466 1.3842523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0065411665 0 -1 1735 0.051526032 -2 -3 804 0.0017902572</internalNodes>
      <leafValues>-1.885644 -0.20044766 -0.16624053 0.18858902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1593 -0.008813566 0 -1 1736 0.2325496 -2 -3 400 0.0007470368</internalNodes>
      <leafValues>0.45673895 2.2267458 -0.24906176 0.11549112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1644 -0.011979489 0 -1 1737 -0.07161305 -2 -3 516 -0.0050527016</internalNodes>
      <leafValues>-4.8275414 -1.4853407 -0.58702177 0.058407277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.00047459418 0 -1 1738 0.00457249 -2 -3 134 -0.00017523012</internalNodes>
      <leafValues>-0.37762904 0.24124031 0.26474667 -0.23554869</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 0.088069566 0 -1 1369 0.0012594725 -2 -3 1739 -0.17435475</internalNodes>
      <leafValues>0.05526438 -0.40228233 1.4645823 -0.42176467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1740 -0.0046035894 0 -1 1741 0.026743803 -2 -3 1657 -0.00018092064</internalNodes>
      <leafValues>-0.1320425 0.37378508 0.08595358 -0.44817224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1742 0.008743569 0 -1 1393 0.048564285 -2 -3 1743 0.008585162</internalNodes>
      <leafValues>0.09257945 -1.1899515 -0.5250899 0.7711136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 -0.002494802 0 -1 1744 -0.04286187 -2 -3 1745 -0.0997487</internalNodes>
      <leafValues>-0.35958633 0.38084093 -0.14202748 1.0976523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1746 0.0093707815 0 -1 650 -0.0030571162 -2 -3 1747 0.01200247</internalNodes>
      <leafValues>0.21838363 -0.40057927 -0.090811595 0.3426775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1748 -0.6291675 0 -1 265 0.00019063594 -2 -3 1749 -0.061696053</internalNodes>
      <leafValues>-0.3645754 0.74191433 -1.1157026 -0.032602362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 -0.004075246 0 -1 1750 -0.011230558 -2 -3 487 -0.09600018</internalNodes>
      <leafValues>0.9082005 0.093754746 -0.5506098 0.010415839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1751 -0.24327052 0 -1 1752 -0.17485544 -2 -3 1753 -0.039342068</internalNodes>
      <leafValues>-0.05607287 -1.2155405 0.65319 0.0020991059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.0069203423 0 -1 1754 -0.046994537 -2 -3 917 -0.0070189564</internalNodes>
      <leafValues>0.96843076 -0.39441764 -0.84674454 -0.0012608332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1755 -0.00726322 0 -1 1756 -0.07097354 -2 -3 1757 -0.10346507</internalNodes>
      <leafValues>0.42321086 -1.4003487 0.8981303 -0.0012652208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1758 0.0024446023 0 -1 1759 0.0057746693 -2 -3 1760 -0.0017751041</internalNodes>
      <leafValues>-0.02070485 -0.71664226 0.63346666 -0.050439816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1761 0.07292832 0 -1 1021 0.002157684 -2 -3 755 0.004203772</internalNodes>
      <leafValues>0.033066496 -0.48267397 -0.0152767105 1.2767069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.005536694 0 -1 1762 0.032771166 -2 -3 1763 -0.013726167</internalNodes>
      <leafValues>0.32936117 -0.8263309 -0.5521238 0.002879454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.057450484 0 -1 1764 -0.012643056 -2 -3 986 0.0046877195</internalNodes>
      <leafValues>0.25622502 1.4921362 -0.22925442 0.10719073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1765 -0.02488758 0 -1 1766 -0.034613602 -2 -3 1767 0.004528259</internalNodes>
      <leafValues>0.7382887 0.0066386126 -0.49967605 0.1131018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.046614476 0 -1 58 0.0021688207 -2 -3 41 -0.006605396</internalNodes>
      <leafValues>0.10017909 -0.4270409 0.01136055 -1.2467314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1768 -0.016817478 0 -1 1769 0.0052353875 -2 -3 1770 -0.16053656</internalNodes>
      <leafValues>-0.0136814 -0.6267252 1.34384 0.20692424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1771 -0.00076846965 0 -1 1772 0.00611245 -2 -3 1773 0.0019670166</internalNodes>
      <leafValues>-0.3179521 0.2911831 -0.32704967 0.18421589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1774 -0.045558363 0 -1 1775 -0.033618953 -2 -3 1558 -0.0058693085</internalNodes>
      <leafValues>0.28295156 -0.5865995 0.38415805 -0.034652647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1776 -0.015779128 0 -1 1777 0.040024318 -2 -3 1778 0.010894383</internalNodes>
      <leafValues>-1.6308707 1.0458587 0.0459785 -0.73255515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1779 -0.001719607 0 -1 1780 0.00460667 -2 -3 1781 0.516575</internalNodes>
      <leafValues>0.014440798 0.52103347 -0.3359939 0.529457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 0.0044084047 0 -1 1782 -0.0057353247 -2 -3 1783 -0.095548704</internalNodes>
      <leafValues>-0.43099055 0.08712316 9.610199 -0.631501</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1784 0.003043796 0 -1 1785 -0.0036969923 -2 -3 1280 -0.030967511</internalNodes>
      <leafValues>0.11193541 -0.27347532 0.30083695 -0.504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1786 0.013249552 0 -1 1358 -0.0035181935 -2 -3 1787 -0.0048188674</internalNodes>
      <leafValues>0.21501997 -0.18276212 1.0301874 0.11120632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1373 0.01210937 0 -1 1788 -0.15074173 -2 -3 909 0.010243813</internalNodes>
      <leafValues>0.038907073 0.8895357 -0.3005051 -2.9921582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1789 -0.016655616 0 -1 1790 -0.31614727 -2 -3 917 -0.00034157617</internalNodes>
      <leafValues>-5.4724436 -1.1422932 0.13861685 -0.15982145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 0.006806691 0 -1 873 -0.0006119973 -2 -3 1791 0.0070552337</internalNodes>
      <leafValues>0.08059166 -0.30752152 0.9565658 -0.47686002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.004880294 0 -1 524 -0.105645105 -2 -3 1792 -0.13827902</internalNodes>
      <leafValues>-0.3232337 0.08838111 2.7513711 -0.9725498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 -0.025707506 0 -1 1793 0.02057449 -2 -3 677 -0.033429272</internalNodes>
      <leafValues>0.10609018 1.2733747 0.37363994 -0.098735005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.00063334685 0 -1 1794 -0.0067124376 -2 -3 824 -0.06958698</internalNodes>
      <leafValues>-0.22520685 0.30795997 1.3274949 -0.14383604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1795 0.0013692941 0 -1 592 0.0033365558 -2 -3 645 -0.0007090543</internalNodes>
      <leafValues>0.12685658 -0.35434735 0.1723478 -0.54144496</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.3965297</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 99 -0.019472651 0 -1 363 -0.0033646077 -2 -3 1196 -0.09840348</internalNodes>
      <leafValues>1.4079785 0.44067797 0.7171239 -0.1956677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 -0.011669966 0 -1 42 0.013132133 -2 -3 1796 -0.017792398</internalNodes>
      <leafValues>-0.089345716 0.774985 0.21624789 -0.64697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.0013605403 0 -1 503 0.02233435 -2 -3 1797 0.018856507</internalNodes>
      <leafValues>-0.12929441 0.5194766 -0.570083 -1.8729054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1798 -0.0069628963 0 -1 1066 0.007868152 -2 -3 1799 0.0019030004</internalNodes>
      <leafValues>-0.28536913 0.5705568 -0.48392084 0.10297086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.00751596 0 -1 243 -0.009235894 -2 -3 1800 0.016074331</internalNodes>
      <leafValues>0.3034616 -0.6108595 -0.09912452 0.5506174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 0.00702192 0 -1 404 -0.00013567143 -2 -3 1801 0.028930027</internalNodes>
      <leafValues>0.28250718 -0.21741118 -0.6161725 -2.4073744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.008615999 0 -1 1743 -0.0018892619 -2 -3 1802 -0.0015531825</internalNodes>
      <leafValues>0.13270178 -0.6200717 -0.44955632 0.34541315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 968 0.002465813 0 -1 1688 0.0022804593 -2 -3 1803 -0.0040892563</internalNodes>
      <leafValues>-0.1556127 0.3157934 -1.3119229 -0.11787348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0015604045 0 -1 497 0.035710286 -2 -3 548 0.010427506</internalNodes>
      <leafValues>-0.9514303 0.14421088 -0.035278942 0.523371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1804 -0.19133386 0 -1 1220 -0.0036958642 -2 -3 1107 -0.10023354</internalNodes>
      <leafValues>0.26168028 -1.2698979 0.43082258 -0.06956915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1805 0.0808004 0 -1 1806 -0.0036909166 -2 -3 1807 -0.0016794223</internalNodes>
      <leafValues>0.33490306 -0.10489295 0.06738205 -0.92530334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 999 0.0147859035 0 -1 1808 0.016321111 -2 -3 1809 0.06106763</internalNodes>
      <leafValues>0.11171324 -0.5890125 -1.3901335 0.046904262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1810 -0.10426382 0 -1 1811 -0.0032315324 -2 -3 249 -0.020483213</internalNodes>
      <leafValues>-0.19521315 -1.3177372 0.5533812 -0.010509713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1812 0.061838552 0 -1 519 -0.0019302822 -2 -3 1813 -0.057050973</internalNodes>
      <leafValues>0.025714375 -0.5220735 -0.64821523 0.42788815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1052 0.01227732 0 -1 1814 -0.025903124 -2 -3 379 0.00047340075</internalNodes>
      <leafValues>0.4792192 -0.24002796 0.45961645 -0.56872123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1815 0.09313058 0 -1 1816 -0.0055433987 -2 -3 1315 0.018848564</internalNodes>
      <leafValues>-0.8459039 0.09497898 -1.0098517 0.64953786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 0.00017823154 0 -1 339 -0.036171578 -2 -3 1237 0.0013835605</internalNodes>
      <leafValues>1.054974 -0.3742418 0.21317193 -0.4780139</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 -0.005599073 0 -1 1817 0.009553834 -2 -3 507 0.0017773911</internalNodes>
      <leafValues>0.28657368 -1.7132812 -0.30775455 0.1339498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1818 0.03267012 0 -1 1819 0.01087177 -2 -3 826 0.015236637</internalNodes>
      <leafValues>-0.593357 0.2955037 -0.019095222 0.5211841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 -0.01256701 0 -1 1820 -0.021529797 -2 -3 116 -0.0044570602</internalNodes>
      <leafValues>-0.505202 0.578801 0.052392375 -0.3552316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1821 0.04329443 0 -1 217 -0.00078811165 -2 -3 1822 0.017164903</internalNodes>
      <leafValues>0.29892978 -0.10560003 -0.13709821 -0.9586657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.007971505 0 -1 1823 0.016630225 -2 -3 287 -0.011491708</internalNodes>
      <leafValues>-1.4424528 0.18729721 0.4507261 -0.041710794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1824 0.0018146413 0 -1 907 0.0020753678 -2 -3 172 0.0010620924</internalNodes>
      <leafValues>-0.401682 0.09627193 -0.06880282 0.5098557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1464 0.0476216 0 -1 1825 -0.013263652 -2 -3 1826 0.008847511</internalNodes>
      <leafValues>-1.032608 -0.005249635 0.9461258 -0.8337251</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 -0.0048911143 0 -1 1163 0.013047809 -2 -3 151 0.0036726962</internalNodes>
      <leafValues>-0.723028 0.784002 0.114195876 -0.66382396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1827 0.018541683 0 -1 1828 -0.018286444 -2 -3 977 0.002509199</internalNodes>
      <leafValues>-1.5373249 0.05024753 -1.3032845 0.444032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 -0.010011128 0 -1 912 0.007886393 -2 -3 90 -0.008659395</internalNodes>
      <leafValues>0.30578002 -1.0762104 -1.2624527 0.087941125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.00334216 0 -1 744 -0.0012594302 -2 -3 1829 -0.00055960426</internalNodes>
      <leafValues>-0.4678751 0.36989573 0.119397886 -0.3303212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1830 -0.23625539 0 -1 1831 -0.09299968 -2 -3 1832 -0.012705654</internalNodes>
      <leafValues>0.101708904 -0.528405 -0.6156438 0.1805373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1833 -0.036135644 0 -1 1834 -0.014172009 -2 -3 1835 -0.10562913</internalNodes>
      <leafValues>-7.2834334 -1.80257 -1.2993766 0.02826577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 0.008985908 0 -1 1836 0.004196032 -2 -3 1837 0.16359909</internalNodes>
      <leafValues>-0.47143108 0.057520684 0.56330466 -0.58905673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1838 0.06218843 0 -1 1839 0.0009644404 -2 -3 1840 0.0024360195</internalNodes>
      <leafValues>0.17091064 -0.37793922 0.0028419713 -0.6325907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1841 0.07647388 0 -1 40 -0.0006099963 -2 -3 1842 -0.015021995</internalNodes>
      <leafValues>0.07821086 -0.29386336 0.08734488 0.8744053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0016952433 0 -1 1843 -0.0027707631 -2 -3 1844 0.037058733</internalNodes>
      <leafValues>0.20724279 -0.43982127 0.136795 -1.2881153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1845 -0.030040469 0 -1 1846 0.012069784 -2 -3 1847 0.08201017</internalNodes>
      <leafValues>-1.1383384 0.45367408 0.11285772 -0.30470455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 -0.0040362068 0 -1 1848 0.024104577 -2 -3 1849 -0.005648248</internalNodes>
      <leafValues>0.055303775 1.0493666 0.10040458 -0.544997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1850 -0.0030711377 0 -1 1851 -0.020069506 -2 -3 133 0.0044683474</internalNodes>
      <leafValues>0.29998362 -0.49306396 0.18520476 -0.84695697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1852 -0.00033975882 0 -1 1853 -0.0033739428 -2 -3 845 0.0010681027</internalNodes>
      <leafValues>-0.24847634 0.3332716 -0.38095313 0.08664039</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1854 0.0537055 0 -1 1855 0.029975709 -2 -3 1856 -0.15821886</internalNodes>
      <leafValues>0.06013878 -1.2717957 -0.8886028 1.0014592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1857 0.04357793 0 -1 151 0.0020059496 -2 -3 1858 -0.0012693591</internalNodes>
      <leafValues>-0.018070797 -0.6314675 0.89878315 0.058421504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1430 -0.003173365 0 -1 1859 0.012432992 -2 -3 1860 -0.018054754</internalNodes>
      <leafValues>-0.6790308 0.40243632 -0.72350734 0.09993565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 955 0.0092135025 0 -1 1543 -0.0018034719 -2 -3 582 0.0017528115</internalNodes>
      <leafValues>-0.59061545 -0.033485442 -0.008834071 0.683609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1861 -0.1920182 0 -1 1862 -0.02963499 -2 -3 367 -0.016267141</internalNodes>
      <leafValues>9.277165 -1.322438 0.71636873 -0.011520842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1863 -0.009533396 0 -1 1864 0.007164076 -2 -3 1865 -0.013826108</internalNodes>
      <leafValues>-0.12828198 0.45302805 0.21262006 -0.3000657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.015464835 0 -1 1866 -0.012849115 -2 -3 1867 0.0012683407</internalNodes>
      <leafValues>0.23743522 -0.607746 0.13389048 -0.31918842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 512 0.00036140234 0 -1 1868 -0.00074084033 -2 -3 1869 -0.0077611273</internalNodes>
      <leafValues>0.1749232 -0.3815598 0.1610391 -2.126414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1870 0.02026441 0 -1 1505 -0.06377624 -2 -3 1871 0.058358096</internalNodes>
      <leafValues>-0.29221836 0.13592617 -0.6923559 0.3058723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1872 -0.0035901943 0 -1 1873 0.0037597264 -2 -3 1874 0.0020875945</internalNodes>
      <leafValues>0.39194936 -0.23680314 -0.24324764 0.17872722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 -0.006668646 0 -1 1875 -0.008827971 -2 -3 804 0.0017567037</internalNodes>
      <leafValues>1.1143558 -0.15110682 -0.2628077 0.11092282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1778 0.008044707 0 -1 1876 0.0035154317 -2 -3 1877 -0.10315372</internalNodes>
      <leafValues>-0.05166951 0.27463543 4.1469817 -0.63163465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1878 0.39678028 0 -1 286 0.035008192 -2 -3 1879 -0.0023305556</internalNodes>
      <leafValues>-0.049259197 0.642505 1.8291208 0.0043053096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 700 -0.0030421596 0 -1 1687 0.024244808 -2 -3 1468 -0.00049470447</internalNodes>
      <leafValues>-0.099613525 -0.9143601 0.2024822 -0.13273373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 -0.013172016 0 -1 1880 -0.0031946758 -2 -3 1881 0.0067419116</internalNodes>
      <leafValues>0.7453727 -0.12509182 -0.13564523 0.30232346</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.009055106 0 -1 1882 0.019784493 -2 -3 1883 -0.4359002</internalNodes>
      <leafValues>-0.5977225 0.44847912 1.1430186 0.03821211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1884 -0.039091915 0 -1 1885 0.0041692443 -2 -3 1886 -0.001126323</internalNodes>
      <leafValues>-0.63788766 0.26853597 0.18049565 -0.17056236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1887 0.013058499 0 -1 1315 0.0020336087 -2 -3 1888 -0.0638705</internalNodes>
      <leafValues>-0.2580895 0.07647588 -0.050430443 0.78347176</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008111569 0 -1 1889 -0.04740666 -2 -3 705 -0.70252955</internalNodes>
      <leafValues>-10.0 -1.1422929 0.95964575 -0.0069395574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1890 0.14777991 0 -1 1220 -0.0014866886 -2 -3 1891 0.08343957</internalNodes>
      <leafValues>0.21252239 -0.0783322 -1.6546481 0.016676798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 961 -0.011988849 0 -1 1892 -0.039913997 -2 -3 514 0.0077624903</internalNodes>
      <leafValues>-0.03566114 -0.8249147 0.0016425686 0.6143652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1893 -0.06258712 0 -1 1894 -0.040960375 -2 -3 1895 -0.0027545898</internalNodes>
      <leafValues>-8.453805 -1.571769 -0.3184421 0.066524975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1896 -0.0016960644 0 -1 870 -0.00070143654 -2 -3 1897 0.00015866484</internalNodes>
      <leafValues>0.38692978 -0.14829418 -0.3755174 0.056606997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.0009718848 0 -1 1898 -0.005101052 -2 -3 1899 0.0013707972</internalNodes>
      <leafValues>-0.2592456 0.35543218 -0.2100072 0.19904274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1895 0.002077482 0 -1 648 -0.0037471666 -2 -3 1900 -0.0035942236</internalNodes>
      <leafValues>0.41692922 -0.01602773 0.1058058 -0.6808967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.07883793 0 -1 593 -0.011547506 -2 -3 1901 0.09337976</internalNodes>
      <leafValues>-1.5163566 0.023207698 -1.392524 -8.004636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1902 -0.043985087 0 -1 1903 -0.09452462 -2 -3 1898 0.026855629</internalNodes>
      <leafValues>-7.458204 -1.0897585 0.022599157 -1.7596467</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.4612625</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 649 -0.021143883 0 -1 220 0.009445816 -2 -3 1904 -0.019536484</internalNodes>
      <leafValues>0.40238252 1.3661684 0.44485703 -0.37406144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1679 0.029436152 0 -1 1905 -0.010698401 -2 -3 1066 0.007058016</internalNodes>
      <leafValues>0.07948682 -0.73036045 -0.18564503 0.8616811</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.016780954 0 -1 799 0.0009899822 -2 -3 371 -0.008465402</internalNodes>
      <leafValues>-0.4619674 0.07786106 0.8472993 0.07560154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 809 -0.04478866 0 -1 948 -0.004094476 -2 -3 86 0.0017170036</internalNodes>
      <leafValues>0.5748292 -0.36047062 -0.08383294 -1.0613861</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.004433054 0 -1 105 -0.010851983 -2 -3 1538 -0.015778411</internalNodes>
      <leafValues>-1.0685488 0.37165964 -0.012247934 -0.61067456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1906 0.0040450683 0 -1 1069 -0.009633901 -2 -3 413 0.020112107</internalNodes>
      <leafValues>0.30334756 -0.19216575 -0.8315913 1.1563588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 249 0.0068475893 0 -1 1907 -0.03997203 -2 -3 26 -0.00056840526</internalNodes>
      <leafValues>0.5300621 -0.37257832 0.40600288 -0.39048687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1908 -0.22753686 0 -1 1798 -0.0092919 -2 -3 1577 -0.026099093</internalNodes>
      <leafValues>-0.029746102 -1.2147369 -0.69546986 0.16625342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.006530941 0 -1 287 -0.00028789157 -2 -3 519 -0.001974658</internalNodes>
      <leafValues>-0.60448235 0.03546943 0.28687245 -0.31579664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 0.003425395 0 -1 973 0.0061969636 -2 -3 1850 -0.0063423733</internalNodes>
      <leafValues>-0.23761012 0.4763416 -0.48388678 0.5872133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1909 0.027709937 0 -1 674 0.0049025193 -2 -3 1910 -0.008920096</internalNodes>
      <leafValues>0.16554137 -0.8666726 0.08728449 -0.7068765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 903 0.016695976 0 -1 1911 0.0011290392 -2 -3 1912 0.033637382</internalNodes>
      <leafValues>-0.080236204 0.34484416 -0.7795807 0.15789309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1913 -0.1030353 0 -1 1914 0.0024652136 -2 -3 151 0.003967452</internalNodes>
      <leafValues>-2.2001178 -0.4198722 0.07428072 -0.8368945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1915 -0.011102875 0 -1 1916 -0.48107463 -2 -3 242 0.0064537227</internalNodes>
      <leafValues>3.3330615 -0.9986466 -0.07131891 0.3877022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1917 -0.12448403 0 -1 1146 -0.0063071176 -2 -3 717 -0.015653241</internalNodes>
      <leafValues>0.90965027 -0.86886936 0.4301814 -0.046650305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1918 0.23436067 0 -1 1698 0.044511043 -2 -3 1919 -0.044774108</internalNodes>
      <leafValues>0.0530591 -2.8451362 -1.8153056 -0.4709937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.00018833131 0 -1 1920 -0.0011861781 -2 -3 1921 0.08841613</internalNodes>
      <leafValues>0.33821243 -0.1344973 -0.28662336 1.8546861</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1922 0.16918021 0 -1 1923 0.0039049294 -2 -3 1924 0.015786894</internalNodes>
      <leafValues>-0.19483224 0.19431172 1.289593 -0.36869195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 580 0.000873068 0 -1 1925 -0.00048634817 -2 -3 404 -0.00020310425</internalNodes>
      <leafValues>0.045977253 -0.5013186 0.36950937 -0.16925007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.006114804 0 -1 1926 -0.097938605 -2 -3 1011 0.00020677972</internalNodes>
      <leafValues>-0.15043695 -1.4143562 -0.19484997 0.1814849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1927 -0.00037887707 0 -1 1928 0.0025826925 -2 -3 1929 -0.0036314814</internalNodes>
      <leafValues>-0.36464453 0.34365687 0.40788203 -0.40105668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1930 -0.0002678585 0 -1 626 -0.007838467 -2 -3 1931 -0.23707327</internalNodes>
      <leafValues>0.4701227 -0.011865873 0.30443344 -0.46953946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.0068827625 0 -1 1932 0.004773418 -2 -3 1082 -0.0028136924</internalNodes>
      <leafValues>-0.46869802 0.35143086 -0.33614627 0.25883612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1211 -0.002664312 0 -1 1933 -0.04782813 -2 -3 823 -0.00848536</internalNodes>
      <leafValues>0.5026429 -0.84371716 -0.64312845 0.09928924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1338 0.0025092806 0 -1 1934 -0.12155312 -2 -3 1548 0.004715706</internalNodes>
      <leafValues>-0.6738543 0.09838501 -0.9645228 -0.011199951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 0.008273105 0 -1 1935 0.0011562561 -2 -3 1936 0.07904357</internalNodes>
      <leafValues>-0.3136545 0.049621984 0.42323065 -1.2840867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1937 0.08142006 0 -1 1938 -0.03497404 -2 -3 210 0.0141829755</internalNodes>
      <leafValues>0.3419972 -0.19148862 0.5539752 -0.5456217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1939 -0.23161209 0 -1 1940 -0.022613293 -2 -3 1367 0.070259824</internalNodes>
      <leafValues>-1.6545466 1.1496862 0.04260821 -1.6279783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1941 -0.012343137 0 -1 1942 0.037769794 -2 -3 1943 -0.45448056</internalNodes>
      <leafValues>0.6775483 4.7605405 -1.0558254 -0.008423058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.0005380741 0 -1 1484 -0.004075517 -2 -3 1944 -0.014327451</internalNodes>
      <leafValues>-0.3576262 0.22530156 -0.81872946 -0.105659716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1945 0.07794639 0 -1 1946 -0.00018717331 -2 -3 34 0.044496134</internalNodes>
      <leafValues>0.15883507 -0.25280935 -0.55054075 0.8951837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1947 0.08076896 0 -1 190 0.0034604352 -2 -3 1948 -0.0010207387</internalNodes>
      <leafValues>-0.0012789391 -0.8463364 0.085256755 1.3329035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1853 -0.010426395 0 -1 1949 -0.010709967 -2 -3 1448 0.00059358764</internalNodes>
      <leafValues>-0.12016903 -2.5424628 -0.12605001 0.19789292</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 -0.005970041 0 -1 1950 0.047414668 -2 -3 1543 -0.008322247</internalNodes>
      <leafValues>-0.85172826 1.0350988 -1.8775843 0.05049706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 -0.0058688526 0 -1 1951 -0.0063891467 -2 -3 1746 0.00896647</internalNodes>
      <leafValues>-0.49221927 0.7003646 -0.3286547 0.07377841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1071 0.00198612 0 -1 825 0.0017136647 -2 -3 1952 0.011794667</internalNodes>
      <leafValues>-0.34875444 0.2740187 0.29296294 -0.3009887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1953 0.006888105 0 -1 1896 -0.0016977751 -2 -3 1954 0.0027295037</internalNodes>
      <leafValues>0.12999755 -0.31752244 0.76334506 -0.051291507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1955 -0.025570592 0 -1 1956 0.021266485 -2 -3 1665 -0.028730437</internalNodes>
      <leafValues>-1.8873583 -0.4367494 0.49540257 -0.020614346</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1086 -0.01831239 0 -1 1957 0.024279375 -2 -3 520 0.014619894</internalNodes>
      <leafValues>-0.8455488 0.37897012 0.08931338 -0.5573159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1579 -0.104587644 0 -1 1958 -0.2088203 -2 -3 1959 0.010610921</internalNodes>
      <leafValues>-0.8012158 0.6277555 0.084315754 -0.29827568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 -0.0064844973 0 -1 629 0.016230093 -2 -3 640 -0.0037964322</internalNodes>
      <leafValues>-0.49234462 0.60453737 -0.4730296 0.121097915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1960 -0.00073907454 0 -1 1961 -0.042927355 -2 -3 375 -0.007941556</internalNodes>
      <leafValues>-0.19937049 0.4257047 0.08489888 -0.3352615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1962 -0.0611886 0 -1 1963 0.056251146 -2 -3 450 -0.0061352956</internalNodes>
      <leafValues>-0.30907562 0.6744801 -0.6578414 0.14882067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1964 -0.0013589013 0 -1 1795 0.0022020417 -2 -3 1965 -0.015155857</internalNodes>
      <leafValues>0.15057789 -0.37140363 0.8121109 -0.4621972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1966 0.0020646646 0 -1 1967 -0.049535677 -2 -3 1968 -0.017896982</internalNodes>
      <leafValues>0.790606 -0.21224026 -0.32641342 0.28200606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1969 0.039388303 0 -1 504 0.0008048117 -2 -3 1970 -0.07303754</internalNodes>
      <leafValues>-0.29010525 0.14386648 -1.3330588 -0.21758197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1971 -0.019737426 0 -1 1972 -0.08627209 -2 -3 1042 0.016930802</internalNodes>
      <leafValues>2.4699478 -2.1581168 0.06599917 -0.37758222</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.034186423 0 -1 1973 -0.23735419 -2 -3 1648 0.01979078</internalNodes>
      <leafValues>-0.045139562 -1.7106993 0.03905145 -1.0375471</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1974 -0.057721563 0 -1 1911 -0.0028763113 -2 -3 1975 -0.09235984</internalNodes>
      <leafValues>1.1599925 -1.8459697 -1.843186 0.023635317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1976 0.00020090031 0 -1 1977 0.0019697915 -2 -3 1978 -0.1224577</internalNodes>
      <leafValues>-0.3851447 0.05801874 -0.96516937 0.20294683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1111 -0.0035771849 0 -1 1979 -0.04436936 -2 -3 363 -0.0010672426</internalNodes>
      <leafValues>-0.85597855 0.85207987 0.07386674 -0.30805635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1980 0.07918732 0 -1 963 0.00050010905 -2 -3 1981 -0.011655727</internalNodes>
      <leafValues>-0.1634712 0.13019851 -1.3187996 1.1004144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 905 -0.004496576 0 -1 1982 -0.0011751004 -2 -3 1983 -0.0014341611</internalNodes>
      <leafValues>-0.09855121 0.58509755 0.21052673 -0.18160929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1984 -0.005321317 0 -1 104 -0.00029957955 -2 -3 1985 -0.17989191</internalNodes>
      <leafValues>-0.052684154 -0.8729296 1.692852 0.04780537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 -0.005879215 0 -1 351 -0.0016035908 -2 -3 1986 -0.002117834</internalNodes>
      <leafValues>-0.06968354 -1.0555648 0.16118929 -0.14086862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1987 0.0413766 0 -1 1715 0.012703599 -2 -3 1988 0.124991566</internalNodes>
      <leafValues>0.012012201 -0.5314805 0.8872612 -1.289504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1989 -0.019701514 0 -1 1990 0.006408622 -2 -3 1991 -0.00091769296</internalNodes>
      <leafValues>-0.5450171 0.47529826 0.25864998 -0.08268844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1992 -0.10762407 0 -1 1546 0.045085795 -2 -3 1013 -0.0022132094</internalNodes>
      <leafValues>-1.319207 2.1649384 0.29251352 -0.0562054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.0068413503 0 -1 1254 -0.04145721 -2 -3 1993 0.010219185</internalNodes>
      <leafValues>-0.61641264 0.3234093 -0.002277024 -0.5287896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 -0.021939814 0 -1 1994 -0.12608585 -2 -3 1995 0.010014655</internalNodes>
      <leafValues>-0.37203524 -2.0979142 0.072821915 -0.5470807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1011 0.0076667434 0 -1 663 0.0003229553 -2 -3 1302 0.006623782</internalNodes>
      <leafValues>-0.18212005 0.1497188 -1.3331151 -0.088438116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 0.0034368979 0 -1 1996 -0.0639976 -2 -3 1997 0.0069318204</internalNodes>
      <leafValues>-0.4376391 0.11092335 -0.5178862 0.3613133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1998 -0.09325481 0 -1 1999 -0.039500594 -2 -3 2000 -0.0017402819</internalNodes>
      <leafValues>5.9073534 0.4256363 -0.26889068 0.06750766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2001 -0.034224197 0 -1 2002 0.0599235 -2 -3 2003 0.023376672</internalNodes>
      <leafValues>-1.1208243 -4.939906 0.061369818 -0.37095666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2004 -0.02308942 0 -1 2005 -0.008707637 -2 -3 706 0.015967883</internalNodes>
      <leafValues>-6.998653 -1.6149535 0.01832111 -1.8735154</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.3655045</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 219 -0.07762316 0 -1 1111 0.0032128128 -2 -3 2006 -0.013132056</internalNodes>
      <leafValues>0.43241644 1.3549854 0.7624751 -0.12783135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1453 -0.03252897 0 -1 912 0.011358036 -2 -3 2007 -0.010377347</internalNodes>
      <leafValues>-0.22764033 0.82966423 0.08173573 -0.65530634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.02676263 0 -1 1195 -0.008944003 -2 -3 2008 0.010679618</internalNodes>
      <leafValues>-0.0045389603 -0.84635216 -0.7660863 0.55732304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 0.001999461 0 -1 2009 0.063789904 -2 -3 2010 -0.022550184</internalNodes>
      <leafValues>-0.07763928 -0.91570926 0.65682703 -0.20395547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2011 0.02959266 0 -1 650 0.0057111457 -2 -3 2012 0.00044045754</internalNodes>
      <leafValues>-0.6604904 -0.059040476 0.4018255 -0.26054054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 0.0075240145 0 -1 2013 0.056407563 -2 -3 2014 -0.10233733</internalNodes>
      <leafValues>-0.12724666 -1.2707508 0.7236636 0.04389331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 512 0.0005027442 0 -1 560 0.002204917 -2 -3 2015 0.0009781516</internalNodes>
      <leafValues>-0.52696276 0.12487758 0.40269247 -0.22885421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2016 -0.119191535 0 -1 2017 0.029237185 -2 -3 2018 -0.0050563915</internalNodes>
      <leafValues>-1.7706873 0.22511579 0.37963918 -0.09824666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 0.005180193 0 -1 942 0.0019160401 -2 -3 2019 0.0018797009</internalNodes>
      <leafValues>0.15779333 -0.5545585 -0.9840063 0.24534282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1657 -0.008763976 0 -1 2020 -0.18656197 -2 -3 2021 0.00042960612</internalNodes>
      <leafValues>2.1377118 -1.8704187 -0.16918688 0.2350453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0028126861 0 -1 2022 0.03194739 -2 -3 1291 0.0045923474</internalNodes>
      <leafValues>-1.2872543 -0.11008514 -0.093182005 0.32389674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 0.0035621 0 -1 2023 0.0007295747 -2 -3 2024 0.040730312</internalNodes>
      <leafValues>-0.30734384 0.421449 0.58188957 -0.38921717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 -0.0010575647 0 -1 1291 -0.003416651 -2 -3 243 0.006747118</internalNodes>
      <leafValues>0.18016662 -0.83277124 -0.041024312 0.41702795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2025 0.044933993 0 -1 137 0.0017756685 -2 -3 2026 -0.031659946</internalNodes>
      <leafValues>-0.30185074 0.20014672 -0.015542274 -1.1934344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.047859974 0 -1 130 0.018924668 -2 -3 2027 0.012606729</internalNodes>
      <leafValues>-0.2463362 -1.4595336 0.10022214 -0.68777186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1700 -0.16878322 0 -1 895 0.014950357 -2 -3 948 0.0021762329</internalNodes>
      <leafValues>-1.0579509 1.5571783 0.11720569 -0.4226455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 988 -0.028792534 0 -1 677 -0.026580734 -2 -3 2028 0.0012092403</internalNodes>
      <leafValues>0.51425964 -0.648079 -0.12809664 0.26743746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 -0.0010229021 0 -1 2029 0.005973015 -2 -3 2030 -0.0015406695</internalNodes>
      <leafValues>-0.24708861 0.40695456 0.20576681 -0.5137582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 -0.0013767071 0 -1 515 -0.0043556932 -2 -3 514 0.004701602</internalNodes>
      <leafValues>-0.95998925 0.27838367 -0.32612514 0.41526213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2031 -0.14042886 0 -1 2032 -0.40157214 -2 -3 2033 -0.009086498</internalNodes>
      <leafValues>-0.3107205 -1.7745279 -0.4310571 0.12039352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2034 -0.020244202 0 -1 1815 -0.026029114 -2 -3 89 -0.02062439</internalNodes>
      <leafValues>-1.7294358 -0.43205434 -0.5355115 0.09055004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2035 -0.09572814 0 -1 725 -0.019765474 -2 -3 2036 0.0018657465</internalNodes>
      <leafValues>-0.7015446 0.49524733 -0.26811317 0.10180684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1120 -0.0062707355 0 -1 2037 -0.30650806 -2 -3 1159 0.0060571004</internalNodes>
      <leafValues>1.3663707 -0.9716514 0.064287685 -1.3547384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.008586019 0 -1 2038 0.0196108 -2 -3 2039 0.0019081915</internalNodes>
      <leafValues>-0.16782944 0.68140846 -0.4047665 0.07578425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 -0.04351987 0 -1 2040 -0.007954987 -2 -3 1894 -0.060276687</internalNodes>
      <leafValues>-0.20379145 -2.1428144 -1.0996687 0.050978348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.004979088 0 -1 2041 0.0440524 -2 -3 2042 -0.026629169</internalNodes>
      <leafValues>0.14751291 -0.21329178 -0.10634553 -1.2059739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0073079923 0 -1 2043 -0.0026171478 -2 -3 557 0.0026106697</internalNodes>
      <leafValues>-0.17835435 0.47853962 -0.4111967 0.07473873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 249 -0.03956233 0 -1 2044 -0.024665989 -2 -3 184 -0.00011454029</internalNodes>
      <leafValues>-0.30979303 0.9490333 0.11048152 -0.30067825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2045 0.03900408 0 -1 2046 -0.007947221 -2 -3 2047 -0.2854066</internalNodes>
      <leafValues>-0.9639644 0.017595423 1.5357865 5.57774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.006217126 0 -1 763 0.01754382 -2 -3 1644 -0.0008269056</internalNodes>
      <leafValues>-1.7908815 0.11157277 0.14830205 -0.18636152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2048 0.015438594 0 -1 2049 0.0634533 -2 -3 1533 -0.004461204</internalNodes>
      <leafValues>0.016153261 -0.580569 0.7752522 -0.2687455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2050 -0.0109334495 0 -1 2051 -0.026617505 -2 -3 693 -0.010838225</internalNodes>
      <leafValues>-0.028558196 0.6150059 -7.24775 -1.6344118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1678 -0.05204174 0 -1 2052 0.0046545193 -2 -3 2053 0.03856323</internalNodes>
      <leafValues>0.736176 2.795121 0.028631385 -0.57331675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 0.010241156 0 -1 1003 0.08461685 -2 -3 2054 0.015668796</internalNodes>
      <leafValues>0.006400599 1.0282142 -0.8326788 2.5018482</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1983 -0.001160979 0 -1 2055 0.0011233676 -2 -3 2056 -0.005606367</internalNodes>
      <leafValues>-0.12893125 0.47024727 0.2947369 -0.23036157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2057 -0.0048869485 0 -1 2058 0.0030904426 -2 -3 951 -0.004337052</internalNodes>
      <leafValues>-0.6309212 0.259299 0.2716573 -0.07940267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1685 0.0042519285 0 -1 2059 0.021044865 -2 -3 1593 0.0015587311</internalNodes>
      <leafValues>-0.0119428495 -0.7620393 1.1653273 -0.2677765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2060 -0.08736251 0 -1 2061 0.009496592 -2 -3 2062 0.014856145</internalNodes>
      <leafValues>-0.45184615 -2.5137224 0.07883601 -0.66295224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2063 0.06351943 0 -1 819 -0.004801062 -2 -3 2064 0.04185489</internalNodes>
      <leafValues>-0.5668661 0.013103317 0.921739 -0.6965172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2065 -0.030652048 0 -1 460 -0.0037735351 -2 -3 2066 -0.0028466564</internalNodes>
      <leafValues>0.7304485 -1.2570946 -0.33178243 0.08770652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 597 -0.01630764 0 -1 2067 -0.5255983 -2 -3 2068 -0.015351731</internalNodes>
      <leafValues>0.6653768 -0.7992077 -0.18711026 0.15239398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2069 0.009392051 0 -1 2070 -0.006458761 -2 -3 2071 -0.0012523031</internalNodes>
      <leafValues>-0.36994126 0.12482009 -0.6660483 0.2926329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2072 -0.004367902 0 -1 2073 -0.0020413883 -2 -3 1874 0.0016695657</internalNodes>
      <leafValues>0.42884657 -0.26610792 -0.2867862 0.1474937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2074 -0.052931905 0 -1 2075 0.04356595 -2 -3 1288 -0.007705927</internalNodes>
      <leafValues>-1.315871 0.5889729 0.48774505 -0.025024856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2076 -0.19076356 0 -1 2077 -0.3006714 -2 -3 2078 -0.2886173</internalNodes>
      <leafValues>-6.391131 -1.1698292 -0.060870953 0.28416112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.0041409554 0 -1 2079 -0.021269187 -2 -3 1487 0.00084444333</internalNodes>
      <leafValues>-0.987987 0.61108303 -0.3357602 0.078144364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1266 -0.037767813 0 -1 2080 -0.043479964 -2 -3 2081 -0.0062051313</internalNodes>
      <leafValues>1.5896925 -1.7779764 0.2986552 -0.056147777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 -0.00030806003 0 -1 2082 -0.002999528 -2 -3 1518 -0.0014086076</internalNodes>
      <leafValues>-0.36668527 0.21675982 0.03974601 -0.461968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 636 0.038694546 0 -1 2083 0.00092171156 -2 -3 5 -0.0068695005</internalNodes>
      <leafValues>0.025117181 -0.4045973 1.271229 0.18553971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2084 0.0068531567 0 -1 1512 0.0020659086 -2 -3 183 0.0018582516</internalNodes>
      <leafValues>-0.2801142 0.11369757 0.31279927 -0.6232933</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2085 -0.009381099 0 -1 2086 -0.17474887 -2 -3 393 0.22616237</internalNodes>
      <leafValues>2.0670633 -1.1845461 0.04868496 -0.7049527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2087 -0.02283061 0 -1 2088 -0.0055138525 -2 -3 195 0.0012194144</internalNodes>
      <leafValues>-2.157633 -0.48634028 -0.11898295 0.1705004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2089 -0.0086882245 0 -1 151 -0.0046773506 -2 -3 385 -0.003700062</internalNodes>
      <leafValues>-1.7021347 0.475613 -0.7307562 0.0007992973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.006557883 0 -1 2090 0.062357657 -2 -3 1112 0.00042122504</internalNodes>
      <leafValues>-1.3162365 3.8971193 -0.15263319 0.13401206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.010714205 0 -1 220 -0.010365766 -2 -3 38 -0.21327415</internalNodes>
      <leafValues>0.64713883 -0.00023719622 -0.2462229 -1.4471885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2091 -0.01338494 0 -1 2092 0.16736987 -2 -3 1998 -0.094309</internalNodes>
      <leafValues>-0.5840129 2.3159714 0.5694879 0.0016333603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2093 -0.068724856 0 -1 2094 0.004132427 -2 -3 2095 0.0729605</internalNodes>
      <leafValues>-0.0041494486 0.4038367 -0.27667055 0.51592076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2096 -0.0014365813 0 -1 1366 -4.790239e-05 -2 -3 2097 0.033252373</internalNodes>
      <leafValues>0.23541138 -0.31296337 -0.36726987 0.14872423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1288 0.004042197 0 -1 48 0.0026353167 -2 -3 637 -0.0009768794</internalNodes>
      <leafValues>-0.08415655 0.5834599 0.69822526 -0.4298984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2098 -0.0011519735 0 -1 2099 0.0039543835 -2 -3 2100 -0.05925135</internalNodes>
      <leafValues>-0.18597795 0.34876037 -0.14744571 0.76355857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 0.002034647 0 -1 2101 0.009703623 -2 -3 1384 -0.013397133</internalNodes>
      <leafValues>-0.6904335 0.06180024 0.36773658 -0.022611085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 0.0031474768 0 -1 2102 0.016622502 -2 -3 1341 -0.0009425952</internalNodes>
      <leafValues>-0.031213222 0.32812145 0.21222356 -0.6773438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.050958596 0 -1 1537 0.003966136 -2 -3 2103 0.0013781198</internalNodes>
      <leafValues>-0.14639316 0.15491161 -0.03379532 0.94505495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2104 0.0002932291 0 -1 2105 0.0068435185 -2 -3 592 0.0046611326</internalNodes>
      <leafValues>-0.4249566 0.15803337 0.16465947 -0.62111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 213 0.020917304 0 -1 2106 0.0077734664 -2 -3 757 -0.074855745</internalNodes>
      <leafValues>0.096492656 -0.3914092 0.23648079 -0.6479827</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.2982965</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 219 -0.10143565 0 -1 1155 -0.0075772405 -2 -3 219 -0.026909258</internalNodes>
      <leafValues>1.5244693 0.61744964 0.4594235 -0.33540374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.030514218 0 -1 2107 0.029395545 -2 -3 2108 -0.0034685903</internalNodes>
      <leafValues>-0.2647425 0.58754 -0.20480654 -1.0477539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -0.035208676 0 -1 366 0.004778468 -2 -3 2017 0.005337948</internalNodes>
      <leafValues>-0.71099865 0.6180666 -0.7136936 -0.03953856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 0.0054284455 0 -1 2109 -0.010698315 -2 -3 1679 0.02214168</internalNodes>
      <leafValues>-1.4186513 -0.18434423 0.028512055 0.6598431</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.0048925937 0 -1 1013 0.009204566 -2 -3 116 -0.0022179666</internalNodes>
      <leafValues>-0.67767954 0.45266688 0.32321367 -0.6835734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 993 -0.00071259076 0 -1 1700 0.11415841 -2 -3 1000 -0.0047265254</internalNodes>
      <leafValues>0.26139838 -0.64932775 0.407866 -0.5650534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2110 -0.0006366632 0 -1 266 -0.00017648324 -2 -3 814 0.09956804</internalNodes>
      <leafValues>0.40260938 -0.29183692 -0.4079059 0.40074632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0028430754 0 -1 2111 -0.02236377 -2 -3 965 -0.004036696</internalNodes>
      <leafValues>1.081049 -1.2544624 0.39139816 -0.09939235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2112 -0.015370068 0 -1 2113 0.036497027 -2 -3 1930 -0.0002777803</internalNodes>
      <leafValues>-0.62944704 0.7286004 0.22344033 -0.2825032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2114 0.019648418 0 -1 1612 0.0045596063 -2 -3 2115 0.034906566</internalNodes>
      <leafValues>-0.09996816 0.4232121 -0.6159862 0.25419992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.016202893 0 -1 560 0.0031884504 -2 -3 2116 -0.0024816012</internalNodes>
      <leafValues>-0.100527436 0.3480729 0.106808685 -0.9020105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2117 -0.1541846 0 -1 845 0.008386881 -2 -3 243 -0.012082857</internalNodes>
      <leafValues>-2.7482405 1.2831606 0.43862844 -0.07076733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2118 0.037286997 0 -1 563 -0.0024272962 -2 -3 2119 -0.00987836</internalNodes>
      <leafValues>-0.51628125 0.09748689 -3.4227371 -1.055579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1723 0.005682864 0 -1 2120 0.031935498 -2 -3 2121 -0.0008642444</internalNodes>
      <leafValues>-0.16012554 -1.7351378 -0.5509052 0.29934642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 896 0.0040092897 0 -1 2122 -0.061187513 -2 -3 190 -0.0012344052</internalNodes>
      <leafValues>-0.94825906 0.08072636 -2.2966084 -0.5975859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.03946957 0 -1 2123 -0.013626301 -2 -3 2124 0.021724785</internalNodes>
      <leafValues>-0.70379585 0.10283362 -0.3104616 -1.4340742</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.02107739 0 -1 674 -0.0022622566 -2 -3 911 -0.0030206637</internalNodes>
      <leafValues>-0.6359553 0.025197264 0.6892142 -0.65157884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1968 0.062396575 0 -1 1612 -0.016684158 -2 -3 2125 -0.09917966</internalNodes>
      <leafValues>0.5833852 -0.022450607 0.050455756 -1.4690248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2126 -0.0069336277 0 -1 1064 -0.001307644 -2 -3 1064 0.0017473176</internalNodes>
      <leafValues>0.28375572 -0.8735364 -0.25556105 0.21781301</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2127 -0.03257983 0 -1 2128 0.009633763 -2 -3 1607 -0.009917871</internalNodes>
      <leafValues>-1.7178571 0.66768944 -0.4809388 0.08277202</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.0007368067 0 -1 2129 -0.015824247 -2 -3 324 0.0028082244</internalNodes>
      <leafValues>0.64149916 0.041429814 -0.29536387 0.2745319</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1399 0.0026929476 0 -1 2130 -0.12143044 -2 -3 2131 0.01734733</internalNodes>
      <leafValues>-0.36825463 0.16468683 -0.6007749 0.47029638</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.0101550175 0 -1 1925 -0.0014331256 -2 -3 1839 -0.0037380215</internalNodes>
      <leafValues>0.5064067 -0.29936427 -0.695839 -0.021519119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.0023396402 0 -1 2094 0.0098788645 -2 -3 1773 0.0020909016</internalNodes>
      <leafValues>-0.020997785 0.41464677 -0.84546244 0.047501735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1881 -0.0030930073 0 -1 2132 -0.018405497 -2 -3 1357 0.00047481322</internalNodes>
      <leafValues>0.39235818 -0.3966749 -0.30817062 0.08843267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1298 0.015424205 0 -1 903 -0.023444595 -2 -3 2133 -0.025998477</internalNodes>
      <leafValues>-0.46233144 0.101891 0.3434174 -0.96090573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 -0.007266244 0 -1 2134 -0.015857715 -2 -3 195 0.00084650697</internalNodes>
      <leafValues>0.65979 -2.5590782 -0.27305555 0.122395985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.0015269873 0 -1 2135 0.0035295575 -2 -3 1605 0.022668526</internalNodes>
      <leafValues>0.13926393 -0.41690844 -0.5992236 0.5355562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1237 -0.0040677157 0 -1 1308 -0.0047328626 -2 -3 1667 0.0015417619</internalNodes>
      <leafValues>0.024000576 -0.8060956 -0.032692518 0.3529071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1929 0.010231709 0 -1 2136 -0.12136063 -2 -3 796 0.007338321</internalNodes>
      <leafValues>-3.7576876 -0.08906135 -0.18200783 0.5705456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.0045448584 0 -1 2137 0.008501185 -2 -3 2138 0.107500754</internalNodes>
      <leafValues>-0.877395 0.47373092 0.07496504 -0.9509738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1895 -0.005177144 0 -1 2139 -0.2120668 -2 -3 2140 0.017006207</internalNodes>
      <leafValues>0.76466763 -1.0813909 0.06974675 -0.71383476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2141 -0.00037991875 0 -1 2142 0.0021853356 -2 -3 2098 -0.0006237059</internalNodes>
      <leafValues>-0.030556075 0.55603755 0.11102207 -0.32320762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 189 0.012055017 0 -1 2143 0.02526563 -2 -3 2144 0.05880072</internalNodes>
      <leafValues>0.092170455 -0.42369264 -0.84729314 3.7755446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2145 -0.040428422 0 -1 2146 0.0015974257 -2 -3 2147 0.008720881</internalNodes>
      <leafValues>-0.27379805 0.5650217 -0.5054009 0.040732156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2148 -0.0008442581 0 -1 2149 0.023318622 -2 -3 2150 0.0027597267</internalNodes>
      <leafValues>0.3882823 -0.2098537 -0.5690209 -0.0125658335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2151 -0.022139074 0 -1 602 0.0009500638 -2 -3 2152 -0.21675846</internalNodes>
      <leafValues>-1.014447 -0.033205226 -1.1360017 0.06499458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2153 0.00060409866 0 -1 2154 -0.008022286 -2 -3 2155 -0.014335584</internalNodes>
      <leafValues>0.11844263 -0.5067827 -0.21140587 0.28131393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2156 -0.1448025 0 -1 2157 -0.05766697 -2 -3 2158 -0.0117206145</internalNodes>
      <leafValues>0.4313162 -0.10180773 -0.94212 0.928596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.012259517 0 -1 2159 -0.13716052 -2 -3 2160 -0.0053595714</internalNodes>
      <leafValues>-0.27376848 -1.3830262 0.36496103 -0.02973258</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 -0.0065901354 0 -1 2161 -0.0016000378 -2 -3 2162 -0.027502313</internalNodes>
      <leafValues>0.8219401 -0.17393142 -1.3982716 -0.024867024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2163 -0.006810813 0 -1 2164 0.009287402 -2 -3 1700 -0.16711698</internalNodes>
      <leafValues>-0.50179857 0.8720931 -0.8531477 0.08964926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2165 -0.0070363404 0 -1 2166 0.08731221 -2 -3 714 -0.029325029</internalNodes>
      <leafValues>0.53237534 -0.4526377 -1.1803912 -0.041625336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2167 0.002574659 0 -1 1853 -0.00023442949 -2 -3 2168 -0.0023517027</internalNodes>
      <leafValues>0.03621108 -0.35104272 0.499171 -0.048493307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.0040387698 0 -1 804 0.0021966826 -2 -3 2169 0.017762966</internalNodes>
      <leafValues>-0.3564918 0.107094355 0.48253298 -0.34091294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 -0.0074478965 0 -1 2170 -0.00076719903 -2 -3 1200 -0.068949014</internalNodes>
      <leafValues>0.0682871 1.6683093 -0.26749006 0.06585197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 861 -0.08140944 0 -1 2171 -0.14153346 -2 -3 1608 0.018341407</internalNodes>
      <leafValues>-10.0 0.72631294 0.0006554959 -0.84669805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 0.034849755 0 -1 2172 -0.019161858 -2 -3 374 0.020024821</internalNodes>
      <leafValues>0.07581194 -0.31581128 -0.102857165 0.4397862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.0056977244 0 -1 197 0.00044545525 -2 -3 1829 -0.0042372216</internalNodes>
      <leafValues>-0.1410038 0.49556443 0.19766678 -0.22123626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2173 0.075385764 0 -1 2174 0.0047841426 -2 -3 2175 0.011775443</internalNodes>
      <leafValues>-0.005155132 0.4867075 -1.3120598 -0.16387074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2176 -0.06886887 0 -1 2177 -0.0016429683 -2 -3 928 0.017406382</internalNodes>
      <leafValues>-0.38634184 -1.6917422 0.038311824 -1.2400686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2178 -0.046006486 0 -1 2179 -0.006714482 -2 -3 2180 -0.08014154</internalNodes>
      <leafValues>-0.97237086 -0.077098124 -1.3044078 0.07705865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 603 -0.013981129 0 -1 2181 -0.010314382 -2 -3 2182 0.0006414818</internalNodes>
      <leafValues>0.71067286 -1.2755156 -0.18307884 0.11499425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2183 0.17916048 0 -1 151 0.0035979205 -2 -3 2184 0.00294329</internalNodes>
      <leafValues>0.12311692 -0.59279466 -0.3776304 0.50548047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 -0.024449784 0 -1 2185 -0.041891508 -2 -3 2186 0.018534562</internalNodes>
      <leafValues>-8.632147 -1.3140774 -0.022319667 0.5561066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2187 -0.20786023 0 -1 2188 -0.030828478 -2 -3 2189 -0.043071404</internalNodes>
      <leafValues>1.0895805 5.720275 0.036764484 -0.39178044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2190 -0.028802654 0 -1 2191 -0.0009043496 -2 -3 2192 -0.061341614</internalNodes>
      <leafValues>0.043329153 -0.292831 -0.90345174 0.48514426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2193 -0.004104824 0 -1 2194 -0.0029576332 -2 -3 2195 0.0031782966</internalNodes>
      <leafValues>0.55580133 0.005996818 -0.292885 0.13689297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2196 -0.012448324 0 -1 2197 -0.029496014 -2 -3 2198 -0.00057014707</internalNodes>
      <leafValues>-1.6025767 -0.1220658 0.123178765 -0.17001678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2199 0.0141983135 0 -1 1603 -0.00738787 -2 -3 1145 -0.004187639</internalNodes>
      <leafValues>-0.43275118 0.0029543992 0.8724724 -0.02219676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2200 -0.00012360941 0 -1 100 0.0033081556 -2 -3 399 -0.0006269566</internalNodes>
      <leafValues>0.17056629 -0.79509044 0.03167099 -0.3974213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1306 -0.0001540086 0 -1 2201 -0.0035969499 -2 -3 2202 0.012238646</internalNodes>
      <leafValues>-0.4997691 0.2082587 -0.2510562 0.26590127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1505 0.003496607 0 -1 2173 -0.15158302 -2 -3 2203 0.07988711</internalNodes>
      <leafValues>-0.521381 0.13741468 -0.31713545 0.6413646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2204 0.032779366 0 -1 2205 -0.0020076684 -2 -3 2206 0.023735778</internalNodes>
      <leafValues>0.17742947 -0.10686845 -0.8754227 1.5110382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2207 -0.00649391 0 -1 1742 0.015168496 -2 -3 1852 -0.0008296508</internalNodes>
      <leafValues>0.27787164 -0.8168244 0.14156985 -0.23201549</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-2.0360317</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 2208 -0.21166174 0 -1 2 -0.024897728 -2 -3 2209 -0.014566509</internalNodes>
      <leafValues>1.2992744 0.24846481 0.41467482 -0.2300487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 4 0.02729009 0 -1 585 0.006945104 -2 -3 6 -0.041604802</internalNodes>
      <leafValues>-0.74258065 -0.03706968 0.76269555 -0.024946736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1391 0.014936555 0 -1 690 0.0087131895 -2 -3 17 0.022440543</internalNodes>
      <leafValues>-0.43232843 0.38976097 -0.3662255 0.5232537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2210 0.04537224 0 -1 1200 -0.0880546 -2 -3 2211 -0.010219315</internalNodes>
      <leafValues>-0.75037926 -0.025226517 0.78196913 -0.048849154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 -0.005466637 0 -1 2212 0.0008432523 -2 -3 2213 0.12155211</internalNodes>
      <leafValues>0.5150979 -0.5148154 -0.011954426 -0.61595476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.0014421861 0 -1 2214 -0.0009466831 -2 -3 963 0.00059575506</internalNodes>
      <leafValues>-0.2766622 -1.204377 -0.13744557 0.34221947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1680 0.00028241746 0 -1 825 0.0008952449 -2 -3 612 -0.0001099058</internalNodes>
      <leafValues>-0.5557387 0.099882856 0.39518368 -0.18626314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0034178286 0 -1 428 -0.013820875 -2 -3 2215 -0.025484387</internalNodes>
      <leafValues>-0.8623341 0.10594038 -1.931543 -0.5812678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2216 -0.0039796215 0 -1 2217 -0.0071282033 -2 -3 1456 -0.0011716541</internalNodes>
      <leafValues>-1.1722908 -0.11780385 0.29501346 -0.3037011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 -0.00037026842 0 -1 2218 0.00039229545 -2 -3 411 -0.0010260758</internalNodes>
      <leafValues>-0.11107244 0.419672 0.1314073 -0.5050738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2219 0.026066165 0 -1 1905 -0.0013371741 -2 -3 2220 -0.0015822793</internalNodes>
      <leafValues>0.18573917 -0.3981251 -0.9224081 0.31308606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2221 -0.0023946438 0 -1 2222 0.043154813 -2 -3 2039 0.012430229</internalNodes>
      <leafValues>0.24310221 -0.5483582 -0.17667717 -1.1673207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 -0.0064151236 0 -1 2223 -0.008761346 -2 -3 717 -0.015104679</internalNodes>
      <leafValues>-1.0514935 0.27194795 0.4060932 -0.4047437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.0052541196 0 -1 2224 -0.04518889 -2 -3 1884 -0.039405685</internalNodes>
      <leafValues>-2.2194285 -0.6311493 -0.51771295 0.1291738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 -0.0032006835 0 -1 2225 -0.026612338 -2 -3 1700 0.11727589</internalNodes>
      <leafValues>-0.15707192 -1.1862463 0.12621771 -0.5278269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1858 0.00038647614 0 -1 2226 0.0813931 -2 -3 718 0.0019922922</internalNodes>
      <leafValues>-0.29384178 0.31962502 0.5288771 -0.16059186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.00093349646 0 -1 561 -0.0008691435 -2 -3 932 0.032554273</internalNodes>
      <leafValues>-0.36258182 0.2947465 -0.3545101 0.4603049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2227 -0.052203443 0 -1 2228 -0.003136491 -2 -3 592 0.00394586</internalNodes>
      <leafValues>0.0713554 -1.0784988 0.106355585 -0.58378935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2229 -0.007739883 0 -1 1044 -0.0037140367 -2 -3 2230 -0.3908494</internalNodes>
      <leafValues>-0.4764329 0.50054336 -0.34245983 0.079688005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2231 0.0007993773 0 -1 2232 -0.02378975 -2 -3 1718 0.002533972</internalNodes>
      <leafValues>0.317838 -0.3803697 0.26838404 -0.46801344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 -0.04668209 0 -1 1581 0.016580276 -2 -3 1798 -0.0059327236</internalNodes>
      <leafValues>-1.0676196 0.9970581 0.22919865 -0.11444807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2233 -0.0069274586 0 -1 597 0.0015551061 -2 -3 1086 -0.020843446</internalNodes>
      <leafValues>-0.95553243 0.025165193 -0.88510865 0.11018718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 0.0023814754 0 -1 2234 0.011112339 -2 -3 304 -0.0046170526</internalNodes>
      <leafValues>-0.2010353 0.33452338 0.74216676 0.0026193473</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.00022417193 0 -1 2235 0.041356422 -2 -3 2236 0.012172274</internalNodes>
      <leafValues>0.21925701 -0.5549971 -0.5867343 0.19707955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2237 0.010951709 0 -1 2238 0.0073444825 -2 -3 709 -0.009952737</internalNodes>
      <leafValues>-0.022584949 0.5502708 0.6569697 -0.86244106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 882 0.041522358 0 -1 2239 0.012632583 -2 -3 701 -0.0050679585</internalNodes>
      <leafValues>-0.0073026493 -0.71355295 -0.5170832 0.6933219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2240 0.027942713 0 -1 2241 0.002808311 -2 -3 2242 0.18684381</internalNodes>
      <leafValues>-0.09004205 0.24039258 -1.2729553 1.484968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 917 -0.00023753277 0 -1 1948 0.0020971517 -2 -3 2243 0.023430891</internalNodes>
      <leafValues>0.20868783 -0.4670491 -0.33699787 0.6603338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2244 -0.01672211 0 -1 2245 -0.009563484 -2 -3 2246 -0.03654501</internalNodes>
      <leafValues>0.57323885 -0.32530132 -0.57765824 0.014887236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2150 0.0015777543 0 -1 1846 0.003376659 -2 -3 1381 0.00013607938</internalNodes>
      <leafValues>-0.728182 0.20152286 -0.090051875 0.31597736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.00056239974 0 -1 298 0.014740078 -2 -3 1534 0.002842143</internalNodes>
      <leafValues>-0.12831208 -1.054074 0.1935567 -0.74239194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2247 0.00923438 0 -1 2248 -0.22807778 -2 -3 2249 -0.10251377</internalNodes>
      <leafValues>-0.17192063 0.16141228 0.15500633 -1.0246701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 -0.01105593 0 -1 2250 -0.030350797 -2 -3 2251 -0.0018663649</internalNodes>
      <leafValues>-0.46087936 1.1603131 0.07803878 -0.2510525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2252 0.05317741 0 -1 2253 0.024221942 -2 -3 2254 -0.0009768249</internalNodes>
      <leafValues>0.050327785 -1.073696 0.49825957 -1.2655725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2233 0.0048665907 0 -1 68 -0.03958695 -2 -3 610 -0.03928957</internalNodes>
      <leafValues>-1.389725 0.06142459 0.31711656 -0.895136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.019372368 0 -1 2255 -0.014612928 -2 -3 2256 0.04954054</internalNodes>
      <leafValues>-0.6654405 0.00041869117 0.061340958 0.9875728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2160 -0.005212187 0 -1 243 -0.0061657475 -2 -3 198 0.0024921228</internalNodes>
      <leafValues>0.74965477 0.028088119 -0.18725753 0.17927994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1733 0.014647095 0 -1 397 -0.011723241 -2 -3 2257 -0.025857437</internalNodes>
      <leafValues>-0.42808202 0.08183771 8.103815 -0.7591606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2258 0.0032191512 0 -1 806 -0.0012665361 -2 -3 875 0.0026084078</internalNodes>
      <leafValues>0.17264125 -0.15747753 -0.34066692 0.85115397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.035841808 0 -1 375 -0.025026076 -2 -3 2259 -0.030626763</internalNodes>
      <leafValues>-0.6923768 -0.027959373 0.4876653 -0.08147541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2193 -0.008601384 0 -1 1874 -0.010396209 -2 -3 2260 0.01009981</internalNodes>
      <leafValues>-0.77205807 0.4775844 0.012382448 -0.43996552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1036 -0.050766915 0 -1 2261 -0.23703665 -2 -3 1292 -0.0039110933</internalNodes>
      <leafValues>-1.3234733 0.6294647 -0.53261966 0.011721437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2262 -0.011359142 0 -1 2263 -0.0058527673 -2 -3 1112 0.0004211912</internalNodes>
      <leafValues>1.0161982 -0.14291704 -0.23889655 0.07617998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2264 -0.020536972 0 -1 1129 -0.0008056199 -2 -3 2265 -0.6652347</internalNodes>
      <leafValues>-0.16760372 -1.4357426 -2.2481031 0.040176783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2266 0.08748382 0 -1 1766 0.024899349 -2 -3 2267 0.04176823</internalNodes>
      <leafValues>-0.09640955 0.22278501 -1.6495728 -8.893488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1575 -0.009327926 0 -1 1765 -0.07203692 -2 -3 2268 -0.059154462</internalNodes>
      <leafValues>0.6755963 -0.0346434 -0.6217355 -0.02969799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1614 0.006570127 0 -1 437 -0.009805056 -2 -3 2269 -0.15553978</internalNodes>
      <leafValues>0.58439314 -0.010145596 1.5570273 -1.226642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2270 0.028919905 0 -1 275 0.013534958 -2 -3 2271 0.0003521124</internalNodes>
      <leafValues>-0.030751811 -0.88668174 -0.09218735 0.27868262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.023047753 0 -1 579 -0.005234994 -2 -3 2272 0.008334063</internalNodes>
      <leafValues>-0.25608054 0.12956473 -0.6512417 0.7417088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2273 -0.01146288 0 -1 2274 -0.058310922 -2 -3 2063 -0.058779333</internalNodes>
      <leafValues>0.80720526 -0.8697531 0.77850646 0.0012974611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.000104103776 0 -1 2275 0.082461484 -2 -3 1316 -0.0003335736</internalNodes>
      <leafValues>0.122482575 -1.0029775 0.20839229 -0.41968083</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.0009892352 0 -1 493 0.0014807102 -2 -3 2276 -0.057008192</internalNodes>
      <leafValues>-0.22498837 0.37159482 -0.65072924 -0.012891133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2277 0.029985 0 -1 2072 0.02849154 -2 -3 2278 0.038012378</internalNodes>
      <leafValues>0.00027480707 0.8082029 -0.7633162 2.2481194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 633 0.02162469 0 -1 2279 0.002935682 -2 -3 2280 0.011261856</internalNodes>
      <leafValues>-0.11598224 0.15024364 -0.6060878 -2.9750164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2281 0.05154546 0 -1 1981 -0.014108501 -2 -3 2282 -0.0010505179</internalNodes>
      <leafValues>-0.60573405 -0.012927164 0.62156266 -0.31900874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1923 0.0034253914 0 -1 1076 -0.008911708 -2 -3 1142 -0.0006113397</internalNodes>
      <leafValues>0.116801664 -0.28541276 0.33861536 -0.15613054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2283 -0.08888152 0 -1 2284 -0.0020567751 -2 -3 2285 0.002755764</internalNodes>
      <leafValues>0.13278781 -0.20940644 0.51876044 -0.22716291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2286 0.0027764454 0 -1 2287 -0.020576345 -2 -3 2288 0.045579415</internalNodes>
      <leafValues>-0.83273166 -0.05277422 0.028198704 0.5787164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2289 -0.02900951 0 -1 2290 -0.030839294 -2 -3 642 0.002017145</internalNodes>
      <leafValues>0.5098576 -1.6915208 0.016539898 -0.46626264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 0.0011506216 0 -1 373 0.0029793312 -2 -3 1627 -0.00034281667</internalNodes>
      <leafValues>-0.017337734 -0.56229407 0.24941076 -0.22498101</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2006 0.00217778 0 -1 514 -0.00069489586 -2 -3 2291 -0.015378406</internalNodes>
      <leafValues>0.06542304 -0.25936562 1.2525157 0.17927204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2292 -0.42222556 0 -1 2293 0.008271001 -2 -3 2294 0.16029613</internalNodes>
      <leafValues>-1.6086501 -5.5054655 0.024706488 -1.0562105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2295 0.008912519 0 -1 2296 0.066664815 -2 -3 540 0.0023939428</internalNodes>
      <leafValues>-0.12821208 0.4796692 -0.023565259 0.50502807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2297 0.0099140685 0 -1 1152 0.0025590872 -2 -3 2298 -0.030625261</internalNodes>
      <leafValues>0.09428507 -0.43781793 -2.1707044 -0.33729252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2299 0.026336629 0 -1 742 0.0049308366 -2 -3 2300 0.0021295147</internalNodes>
      <leafValues>-0.009143054 -0.6372089 0.049327087 0.9395201</leafValues>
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
     <_>3 4 8 2 -1.0</_>
     <_>3 5 8 1 2.0</_>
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
     <_>0 1 6 4 -1.0</_>
     <_>0 1 3 2 2.0</_>
     <_>3 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 4 -1.0</_>
     <_>3 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 4 -1.0</_>
     <_>9 5 2 2 2.0</_>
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
     <_>3 3 1 9 -1.0</_>
     <_>3 6 1 3 2.0</_>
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
     <_>2 7 3 4 -1.0</_>
     <_>2 9 3 2 2.0</_>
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
     <_>1 10 6 4 -1.0</_>
     <_>1 10 3 2 2.0</_>
     <_>4 12 3 2 2.0</_>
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
     <_>0 0 2 11 -1.0</_>
     <_>1 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.0</_>
     <_>9 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 4 -1.0</_>
     <_>7 10 3 2 2.0</_>
     <_>10 12 3 2 2.0</_>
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
     <_>8 0 6 6 -1.0</_>
     <_>8 0 3 3 2.0</_>
     <_>11 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 13 -1.0</_>
     <_>13 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 5 -1.0</_>
     <_>10 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 12 -1.0</_>
     <_>12 1 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 1 6 -1.0</_>
     <_>11 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 2 -1.0</_>
     <_>4 2 6 1 2.0</_>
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
     <_>0 11 8 3 -1.0</_>
     <_>4 11 4 3 2.0</_>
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
     <_>2 4 3 2 -1.0</_>
     <_>3 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 4 -1.0</_>
     <_>4 3 4 2 2.0</_>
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
     <_>2 4 9 2 -1.0</_>
     <_>2 5 9 1 2.0</_>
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
     <_>2 4 9 4 -1.0</_>
     <_>2 6 9 2 2.0</_>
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
     <_>6 13 8 1 -1.0</_>
     <_>10 13 4 1 2.0</_>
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
     <_>1 6 9 6 -1.0</_>
     <_>1 9 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 2 -1.0</_>
     <_>5 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 9 3 -1.0</_>
     <_>3 5 3 3 2.0</_>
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
     <_>9 0 2 1 -1.0</_>
     <_>10 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 3 -1.0</_>
     <_>3 3 1 3 2.0</_>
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
     <_>9 3 2 2 -1.0</_>
     <_>9 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 8 -1.0</_>
     <_>2 2 5 4 2.0</_>
     <_>7 6 5 4 2.0</_>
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
     <_>5 11 3 1 -1.0</_>
     <_>6 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 8 4 -1.0</_>
     <_>0 10 4 2 2.0</_>
     <_>4 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 1 2 -1.0</_>
     <_>6 8 1 1 2.0</_>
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
     <_>2 12 6 2 -1.0</_>
     <_>2 12 3 1 2.0</_>
     <_>5 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 1 2 -1.0</_>
     <_>12 13 1 1 2.0</_>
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
     <_>1 13 12 1 -1.0</_>
     <_>7 13 6 1 2.0</_>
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
     <_>3 3 5 2 -1.0</_>
     <_>3 4 5 1 2.0</_>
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
     <_>12 0 2 4 -1.0</_>
     <_>13 0 1 4 2.0</_>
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
     <_>8 1 6 4 -1.0</_>
     <_>11 1 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 6 3 -1.0</_>
     <_>3 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 5 2 -1.0</_>
     <_>4 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 2 -1.0</_>
     <_>6 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 8 -1.0</_>
     <_>2 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 8 -1.0</_>
     <_>2 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 4 -1.0</_>
     <_>0 1 2 2 2.0</_>
     <_>2 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1.0</_>
     <_>1 1 2 1 2.0</_>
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
     <_>8 0 2 5 -1.0</_>
     <_>9 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 5 2 -1.0</_>
     <_>2 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 2 -1.0</_>
     <_>8 0 2 1 2.0</_>
     <_>10 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 6 -1.0</_>
     <_>2 2 2 6 2.0</_>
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
     <_>3 2 8 6 -1.0</_>
     <_>3 2 4 3 2.0</_>
     <_>7 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.0</_>
     <_>2 7 1 1 2.0</_>
     <_>3 8 1 1 2.0</_>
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
     <_>8 2 1 10 -1.0</_>
     <_>8 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 4 2 -1.0</_>
     <_>9 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 2 -1.0</_>
     <_>5 6 8 1 2.0</_>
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
     <_>12 8 2 2 -1.0</_>
     <_>13 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 8 -1.0</_>
     <_>10 6 1 4 2.0</_>
     <_>11 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 2 -1.0</_>
     <_>5 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 5 -1.0</_>
     <_>10 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 8 -1.0</_>
     <_>5 4 2 4 2.0</_>
     <_>7 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 5 -1.0</_>
     <_>4 7 1 5 2.0</_>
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
     <_>1 12 1 2 -1.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 11 -1.0</_>
     <_>9 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 10 2 -1.0</_>
     <_>2 11 5 1 2.0</_>
     <_>7 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 2 -1.0</_>
     <_>0 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 2 -1.0</_>
     <_>6 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 13 4 -1.0</_>
     <_>0 2 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 11 4 -1.0</_>
     <_>1 3 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 3 -1.0</_>
     <_>0 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 2 -1.0</_>
     <_>7 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 2 -1.0</_>
     <_>1 2 4 1 2.0</_>
     <_>5 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 1 -1.0</_>
     <_>9 9 1 1 2.0</_>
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
     <_>4 1 2 4 -1.0</_>
     <_>4 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 1 2 -1.0</_>
     <_>13 9 1 1 2.0</_>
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
     <_>7 8 1 6 -1.0</_>
     <_>7 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 5 4 -1.0</_>
     <_>7 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 1 -1.0</_>
     <_>12 0 1 1 2.0</_>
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
     <_>2 6 2 2 -1.0</_>
     <_>2 6 1 1 2.0</_>
     <_>3 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 2 -1.0</_>
     <_>0 12 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 8 -1.0</_>
     <_>10 0 2 4 2.0</_>
     <_>12 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 9 -1.0</_>
     <_>5 4 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 10 1 -1.0</_>
     <_>5 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 9 2 -1.0</_>
     <_>0 8 9 1 2.0</_>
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
     <_>2 5 10 2 -1.0</_>
     <_>2 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 2 -1.0</_>
     <_>3 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 12 -1.0</_>
     <_>6 7 3 6 2.0</_>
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
     <_>0 0 4 2 -1.0</_>
     <_>2 0 2 2 2.0</_>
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
     <_>5 2 6 2 -1.0</_>
     <_>5 3 6 1 2.0</_>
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
     <_>9 7 4 4 -1.0</_>
     <_>9 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 5 9 -1.0</_>
     <_>2 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 7 2 -1.0</_>
     <_>2 8 7 1 2.0</_>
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
     <_>1 1 4 4 -1.0</_>
     <_>1 1 2 2 2.0</_>
     <_>3 3 2 2 2.0</_>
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
     <_>8 13 6 1 -1.0</_>
     <_>11 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 2 -1.0</_>
     <_>0 5 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 8 -1.0</_>
     <_>3 0 3 8 2.0</_>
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
     <_>9 1 4 4 -1.0</_>
     <_>9 1 2 2 2.0</_>
     <_>11 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 8 3 -1.0</_>
     <_>4 12 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 2 -1.0</_>
     <_>9 0 1 1 2.0</_>
     <_>10 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 1 2 -1.0</_>
     <_>3 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 5 2 -1.0</_>
     <_>0 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 2 2 -1.0</_>
     <_>5 10 1 2 2.0</_>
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
     <_>6 2 2 4 -1.0</_>
     <_>7 2 1 4 2.0</_>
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
     <_>4 13 10 1 -1.0</_>
     <_>9 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 3 2 -1.0</_>
     <_>2 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 1 -1.0</_>
     <_>4 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 11 -1.0</_>
     <_>2 2 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 1 6 -1.0</_>
     <_>1 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 9 -1.0</_>
     <_>7 5 7 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 4 -1.0</_>
     <_>5 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 9 1 -1.0</_>
     <_>4 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 2 -1.0</_>
     <_>10 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 8 -1.0</_>
     <_>10 1 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1.0</_>
     <_>5 7 1 1 2.0</_>
     <_>6 8 1 1 2.0</_>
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
     <_>6 1 2 1 -1.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 6 -1.0</_>
     <_>7 5 3 3 2.0</_>
     <_>10 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 10 -1.0</_>
     <_>4 3 1 5 2.0</_>
     <_>5 8 1 5 2.0</_>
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
     <_>4 0 2 4 -1.0</_>
     <_>4 0 1 2 2.0</_>
     <_>5 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 3 -1.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 8 4 -1.0</_>
     <_>6 10 4 2 2.0</_>
     <_>10 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 4 -1.0</_>
     <_>8 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 2 -1.0</_>
     <_>3 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 11 2 -1.0</_>
     <_>3 8 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 4 -1.0</_>
     <_>3 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 6 -1.0</_>
     <_>10 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 5 6 -1.0</_>
     <_>9 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.0</_>
     <_>6 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 7 2 -1.0</_>
     <_>5 4 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 8 4 -1.0</_>
     <_>4 11 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 2 -1.0</_>
     <_>11 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 12 -1.0</_>
     <_>4 0 1 6 2.0</_>
     <_>5 6 1 6 2.0</_>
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
     <_>4 6 4 8 -1.0</_>
     <_>4 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 1 2 -1.0</_>
     <_>5 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 6 -1.0</_>
     <_>11 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 4 -1.0</_>
     <_>5 10 1 2 2.0</_>
     <_>6 12 1 2 2.0</_>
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
     <_>5 0 5 2 -1.0</_>
     <_>5 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 1 -1.0</_>
     <_>4 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 2 -1.0</_>
     <_>2 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 2 -1.0</_>
     <_>2 5 1 1 2.0</_>
     <_>3 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 2 -1.0</_>
     <_>3 0 2 1 2.0</_>
     <_>5 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 2 -1.0</_>
     <_>10 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 2 1 -1.0</_>
     <_>3 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 1 -1.0</_>
     <_>8 2 1 1 2.0</_>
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
     <_>11 3 2 10 -1.0</_>
     <_>11 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 6 2 -1.0</_>
     <_>10 10 2 2 2.0</_>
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
     <_>7 8 2 1 -1.0</_>
     <_>8 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 4 -1.0</_>
     <_>7 10 1 2 2.0</_>
     <_>8 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 1 -1.0</_>
     <_>8 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 8 -1.0</_>
     <_>3 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 12 4 -1.0</_>
     <_>7 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 9 2 -1.0</_>
     <_>1 3 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 1 2 -1.0</_>
     <_>4 3 1 1 2.0</_>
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
     <_>11 3 2 2 -1.0</_>
     <_>11 3 1 1 2.0</_>
     <_>12 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 2 -1.0</_>
     <_>13 1 1 1 2.0</_>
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
     <_>5 2 2 1 -1.0</_>
     <_>6 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 13 -1.0</_>
     <_>4 0 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 5 -1.0</_>
     <_>8 3 3 5 2.0</_>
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
     <_>10 6 2 8 -1.0</_>
     <_>10 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 2 -1.0</_>
     <_>8 12 3 1 2.0</_>
     <_>11 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 2 -1.0</_>
     <_>1 5 1 1 2.0</_>
     <_>2 6 1 1 2.0</_>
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
     <_>5 1 8 6 -1.0</_>
     <_>5 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 4 -1.0</_>
     <_>7 5 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 12 -1.0</_>
     <_>8 2 5 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 4 -1.0</_>
     <_>3 0 4 2 2.0</_>
     <_>7 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 8 -1.0</_>
     <_>6 0 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 12 1 -1.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 8 -1.0</_>
     <_>2 2 1 4 2.0</_>
     <_>3 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 1 -1.0</_>
     <_>6 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 4 -1.0</_>
     <_>2 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 2 -1.0</_>
     <_>5 11 2 1 2.0</_>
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
     <_>2 6 3 3 -1.0</_>
     <_>2 7 3 1 2.0</_>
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
     <_>5 2 2 4 -1.0</_>
     <_>6 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 4 -1.0</_>
     <_>3 5 2 2 2.0</_>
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
     <_>9 4 2 4 -1.0</_>
     <_>9 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 7 -1.0</_>
     <_>1 0 1 7 2.0</_>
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
     <_>10 1 4 1 -1.0</_>
     <_>12 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 4 3 -1.0</_>
     <_>1 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 6 -1.0</_>
     <_>5 4 1 3 2.0</_>
     <_>6 7 1 3 2.0</_>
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
     <_>11 11 2 2 -1.0</_>
     <_>12 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 2 -1.0</_>
     <_>7 8 1 1 2.0</_>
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
     <_>9 3 2 9 -1.0</_>
     <_>9 6 2 3 2.0</_>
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
     <_>8 0 2 4 -1.0</_>
     <_>9 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 4 -1.0</_>
     <_>1 0 2 2 2.0</_>
     <_>3 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 4 -1.0</_>
     <_>11 4 1 4 2.0</_>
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
     <_>0 1 4 11 -1.0</_>
     <_>2 1 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 2 -1.0</_>
     <_>1 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 10 -1.0</_>
     <_>3 2 2 5 2.0</_>
     <_>5 7 2 5 2.0</_>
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
     <_>6 3 2 3 -1.0</_>
     <_>7 3 1 3 2.0</_>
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
     <_>11 6 3 6 -1.0</_>
     <_>11 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 7 -1.0</_>
     <_>12 6 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 1 -1.0</_>
     <_>10 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 8 -1.0</_>
     <_>6 1 4 4 2.0</_>
     <_>10 5 4 4 2.0</_>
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
     <_>0 3 4 10 -1.0</_>
     <_>2 3 2 10 2.0</_>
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
     <_>0 4 14 10 -1.0</_>
     <_>7 4 7 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 1 -1.0</_>
     <_>4 7 1 1 2.0</_>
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
     <_>4 12 4 2 -1.0</_>
     <_>4 12 2 1 2.0</_>
     <_>6 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 4 -1.0</_>
     <_>10 10 1 2 2.0</_>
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
     <_>4 0 10 14 -1.0</_>
     <_>9 0 5 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 2 -1.0</_>
     <_>4 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 6 -1.0</_>
     <_>3 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 2 -1.0</_>
     <_>0 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 1 -1.0</_>
     <_>12 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 2 -1.0</_>
     <_>5 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 6 2 -1.0</_>
     <_>1 9 3 1 2.0</_>
     <_>4 10 3 1 2.0</_>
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
     <_>10 12 1 2 -1.0</_>
     <_>10 13 1 1 2.0</_>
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
     <_>1 3 2 2 -1.0</_>
     <_>1 3 1 1 2.0</_>
     <_>2 4 1 1 2.0</_>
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
     <_>11 8 3 2 -1.0</_>
     <_>11 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 2 -1.0</_>
     <_>9 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 12 -1.0</_>
     <_>12 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 10 2 -1.0</_>
     <_>5 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 5 2 -1.0</_>
     <_>1 12 5 1 2.0</_>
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
     <_>4 0 8 8 -1.0</_>
     <_>4 4 8 4 2.0</_>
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
     <_>9 1 1 4 -1.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 3 -1.0</_>
     <_>8 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 1 -1.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 2 -1.0</_>
     <_>6 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 5 -1.0</_>
     <_>5 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 5 4 -1.0</_>
     <_>2 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 6 -1.0</_>
     <_>4 0 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 2 -1.0</_>
     <_>7 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 1 6 -1.0</_>
     <_>13 11 1 3 2.0</_>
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
     <_>7 1 4 7 -1.0</_>
     <_>9 1 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 6 -1.0</_>
     <_>5 10 1 3 2.0</_>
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
     <_>3 0 8 13 -1.0</_>
     <_>7 0 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 1 -1.0</_>
     <_>10 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 4 -1.0</_>
     <_>10 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 10 -1.0</_>
     <_>2 9 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 1 -1.0</_>
     <_>6 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 6 -1.0</_>
     <_>7 0 5 6 2.0</_>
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
     <_>9 1 2 6 -1.0</_>
     <_>9 1 1 3 2.0</_>
     <_>10 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 11 4 -1.0</_>
     <_>1 12 11 2 2.0</_>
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
     <_>4 2 4 2 -1.0</_>
     <_>4 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 6 -1.0</_>
     <_>3 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 4 -1.0</_>
     <_>1 2 10 2 2.0</_>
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
     <_>11 5 1 8 -1.0</_>
     <_>11 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 5 2 -1.0</_>
     <_>8 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 2 -1.0</_>
     <_>5 5 1 2 2.0</_>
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
     <_>11 6 2 2 -1.0</_>
     <_>11 6 1 1 2.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 1 -1.0</_>
     <_>3 2 3 1 2.0</_>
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
     <_>0 4 4 6 -1.0</_>
     <_>0 4 2 3 2.0</_>
     <_>2 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 6 -1.0</_>
     <_>0 9 1 3 2.0</_>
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
     <_>2 7 9 1 -1.0</_>
     <_>5 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 6 -1.0</_>
     <_>6 4 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 5 -1.0</_>
     <_>8 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 4 2 -1.0</_>
     <_>7 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 12 -1.0</_>
     <_>0 1 7 6 2.0</_>
     <_>7 7 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 2 -1.0</_>
     <_>9 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 12 -1.0</_>
     <_>11 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 6 -1.0</_>
     <_>7 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 12 -1.0</_>
     <_>7 8 6 6 2.0</_>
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
     <_>5 10 4 2 -1.0</_>
     <_>5 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 4 -1.0</_>
     <_>6 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 8 -1.0</_>
     <_>10 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 6 4 -1.0</_>
     <_>8 10 3 2 2.0</_>
     <_>11 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 10 -1.0</_>
     <_>0 4 1 5 2.0</_>
     <_>1 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 1 -1.0</_>
     <_>5 2 1 1 2.0</_>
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
     <_>5 0 4 6 -1.0</_>
     <_>5 0 2 3 2.0</_>
     <_>7 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 2 2 -1.0</_>
     <_>1 6 1 1 2.0</_>
     <_>2 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 4 -1.0</_>
     <_>7 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 3 -1.0</_>
     <_>6 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 3 6 -1.0</_>
     <_>1 5 3 3 2.0</_>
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
     <_>6 12 8 2 -1.0</_>
     <_>6 12 4 1 2.0</_>
     <_>10 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 4 -1.0</_>
     <_>1 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 11 -1.0</_>
     <_>10 1 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 1 4 -1.0</_>
     <_>0 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 10 2 -1.0</_>
     <_>6 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 1 -1.0</_>
     <_>7 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1.0</_>
     <_>3 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 4 -1.0</_>
     <_>7 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 2 -1.0</_>
     <_>2 4 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 5 -1.0</_>
     <_>8 4 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 2 -1.0</_>
     <_>2 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 8 -1.0</_>
     <_>5 7 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 5 6 -1.0</_>
     <_>7 7 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 5 2 -1.0</_>
     <_>9 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 12 -1.0</_>
     <_>4 2 5 6 2.0</_>
     <_>9 8 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 2 -1.0</_>
     <_>8 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 8 2 -1.0</_>
     <_>2 11 4 1 2.0</_>
     <_>6 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 2 -1.0</_>
     <_>3 2 5 1 2.0</_>
     <_>8 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 2 -1.0</_>
     <_>3 0 4 1 2.0</_>
     <_>7 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 10 -1.0</_>
     <_>0 0 2 5 2.0</_>
     <_>2 5 2 5 2.0</_>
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
     <_>1 1 12 8 -1.0</_>
     <_>1 5 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 14 -1.0</_>
     <_>12 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 3 8 -1.0</_>
     <_>10 10 3 4 2.0</_>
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
     <_>7 4 2 1 -1.0</_>
     <_>8 4 1 1 2.0</_>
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
     <_>0 7 12 2 -1.0</_>
     <_>0 8 12 1 2.0</_>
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
     <_>6 11 3 2 -1.0</_>
     <_>6 12 3 1 2.0</_>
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
     <_>0 4 12 2 -1.0</_>
     <_>4 4 4 2 2.0</_>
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
     <_>6 12 6 2 -1.0</_>
     <_>6 12 3 1 2.0</_>
     <_>9 13 3 1 2.0</_>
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
     <_>0 0 2 2 -1.0</_>
     <_>0 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 7 2 -1.0</_>
     <_>4 5 7 1 2.0</_>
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
     <_>6 0 8 4 -1.0</_>
     <_>6 0 4 2 2.0</_>
     <_>10 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 11 12 -1.0</_>
     <_>2 6 11 6 2.0</_>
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
     <_>2 12 1 2 -1.0</_>
     <_>2 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 1 -1.0</_>
     <_>3 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 12 -1.0</_>
     <_>9 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 10 -1.0</_>
     <_>2 0 3 5 2.0</_>
     <_>5 5 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1.0</_>
     <_>5 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 7 4 -1.0</_>
     <_>1 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 2 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 1 4 -1.0</_>
     <_>4 9 1 2 2.0</_>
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
     <_>5 9 1 2 -1.0</_>
     <_>5 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 9 4 -1.0</_>
     <_>2 4 9 2 2.0</_>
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
     <_>5 5 1 3 -1.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 1 -1.0</_>
     <_>1 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 10 -1.0</_>
     <_>1 1 6 5 2.0</_>
     <_>7 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 5 2 -1.0</_>
     <_>9 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 3 -1.0</_>
     <_>12 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 2 -1.0</_>
     <_>9 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 3 2 -1.0</_>
     <_>10 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 6 -1.0</_>
     <_>12 1 2 6 2.0</_>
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
     <_>9 5 2 4 -1.0</_>
     <_>10 5 1 4 2.0</_>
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
     <_>8 3 2 5 -1.0</_>
     <_>9 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 4 -1.0</_>
     <_>4 5 1 4 2.0</_>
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
     <_>0 4 8 6 -1.0</_>
     <_>0 4 4 3 2.0</_>
     <_>4 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 2 -1.0</_>
     <_>6 5 1 1 2.0</_>
     <_>7 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 8 2 -1.0</_>
     <_>6 11 4 1 2.0</_>
     <_>10 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 2 -1.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 4 -1.0</_>
     <_>5 5 3 4 2.0</_>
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
     <_>4 8 2 1 -1.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 3 -1.0</_>
     <_>2 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 3 -1.0</_>
     <_>13 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 9 5 -1.0</_>
     <_>4 7 3 5 2.0</_>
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
     <_>7 5 2 2 -1.0</_>
     <_>7 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 2 -1.0</_>
     <_>3 7 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 5 -1.0</_>
     <_>6 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 13 -1.0</_>
     <_>11 0 3 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 4 -1.0</_>
     <_>9 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 6 -1.0</_>
     <_>6 8 3 6 2.0</_>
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
     <_>0 0 6 9 -1.0</_>
     <_>3 0 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 2 -1.0</_>
     <_>8 11 3 1 2.0</_>
     <_>11 12 3 1 2.0</_>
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
     <_>4 4 3 2 -1.0</_>
     <_>4 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 4 -1.0</_>
     <_>2 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 6 -1.0</_>
     <_>6 8 1 3 2.0</_>
     <_>7 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 4 -1.0</_>
     <_>4 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 2 -1.0</_>
     <_>7 10 2 1 2.0</_>
     <_>9 11 2 1 2.0</_>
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
     <_>4 7 2 2 -1.0</_>
     <_>5 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 6 -1.0</_>
     <_>8 2 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 2 -1.0</_>
     <_>8 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 6 -1.0</_>
     <_>9 5 2 3 2.0</_>
     <_>11 8 2 3 2.0</_>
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
     <_>9 4 3 2 -1.0</_>
     <_>9 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 2 -1.0</_>
     <_>0 3 6 1 2.0</_>
     <_>6 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 12 -1.0</_>
     <_>0 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 14 -1.0</_>
     <_>8 0 5 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 6 1 -1.0</_>
     <_>3 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 4 -1.0</_>
     <_>3 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 4 -1.0</_>
     <_>0 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 1 -1.0</_>
     <_>9 3 3 1 2.0</_>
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
     <_>2 11 6 2 -1.0</_>
     <_>2 11 3 1 2.0</_>
     <_>5 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 7 -1.0</_>
     <_>5 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 8 -1.0</_>
     <_>8 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 3 -1.0</_>
     <_>5 4 1 3 2.0</_>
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
     <_>2 3 8 6 -1.0</_>
     <_>2 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 11 2 -1.0</_>
     <_>1 6 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 13 -1.0</_>
     <_>7 0 6 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 3 -1.0</_>
     <_>6 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 8 10 -1.0</_>
     <_>5 1 4 5 2.0</_>
     <_>9 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 2 -1.0</_>
     <_>7 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 6 -1.0</_>
     <_>12 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 7 -1.0</_>
     <_>1 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 1 2 -1.0</_>
     <_>2 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 2 -1.0</_>
     <_>2 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 3 9 -1.0</_>
     <_>3 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 3 -1.0</_>
     <_>6 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 6 -1.0</_>
     <_>3 9 10 3 2.0</_>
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
     <_>0 1 4 12 -1.0</_>
     <_>0 1 2 6 2.0</_>
     <_>2 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 6 -1.0</_>
     <_>4 2 2 3 2.0</_>
     <_>6 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 2 -1.0</_>
     <_>4 11 1 1 2.0</_>
     <_>5 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 10 -1.0</_>
     <_>8 1 2 5 2.0</_>
     <_>10 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 6 -1.0</_>
     <_>8 3 3 3 2.0</_>
     <_>11 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 2 -1.0</_>
     <_>1 4 3 1 2.0</_>
     <_>4 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 14 -1.0</_>
     <_>10 0 3 14 2.0</_>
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
     <_>2 1 5 6 -1.0</_>
     <_>2 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 1 2 -1.0</_>
     <_>6 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 10 1 -1.0</_>
     <_>6 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 4 -1.0</_>
     <_>0 9 2 2 2.0</_>
     <_>2 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 10 2 -1.0</_>
     <_>8 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 5 9 -1.0</_>
     <_>2 7 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 7 -1.0</_>
     <_>7 3 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 1 -1.0</_>
     <_>9 4 1 1 2.0</_>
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
     <_>5 0 6 4 -1.0</_>
     <_>8 0 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 12 1 -1.0</_>
     <_>6 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 3 -1.0</_>
     <_>4 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 7 -1.0</_>
     <_>9 7 1 7 2.0</_>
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
     <_>5 3 1 9 -1.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 2 -1.0</_>
     <_>0 4 5 1 2.0</_>
     <_>5 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 4 -1.0</_>
     <_>3 0 5 2 2.0</_>
     <_>8 2 5 2 2.0</_>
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
     <_>3 1 3 4 -1.0</_>
     <_>3 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 1 -1.0</_>
     <_>8 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 2 -1.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 10 6 -1.0</_>
     <_>2 9 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 6 -1.0</_>
     <_>6 0 1 6 2.0</_>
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
     <_>0 0 6 1 -1.0</_>
     <_>3 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 6 -1.0</_>
     <_>2 6 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 4 -1.0</_>
     <_>11 12 3 2 2.0</_>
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
     <_>2 11 4 2 -1.0</_>
     <_>2 11 2 1 2.0</_>
     <_>4 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 11 2 -1.0</_>
     <_>0 5 11 1 2.0</_>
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
     <_>4 5 1 2 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 4 -1.0</_>
     <_>3 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 1 -1.0</_>
     <_>5 4 4 1 2.0</_>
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
     <_>6 8 2 1 -1.0</_>
     <_>7 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 5 2 -1.0</_>
     <_>6 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 2 -1.0</_>
     <_>9 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 2 -1.0</_>
     <_>0 1 14 1 2.0</_>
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
     <_>7 11 1 2 -1.0</_>
     <_>7 12 1 1 2.0</_>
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
     <_>12 0 1 2 -1.0</_>
     <_>12 1 1 1 2.0</_>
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
     <_>4 0 8 4 -1.0</_>
     <_>4 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 3 -1.0</_>
     <_>9 6 1 1 2.0</_>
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
     <_>3 0 2 8 -1.0</_>
     <_>3 0 1 4 2.0</_>
     <_>4 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 3 -1.0</_>
     <_>4 1 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 2 -1.0</_>
     <_>7 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 8 -1.0</_>
     <_>9 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 8 -1.0</_>
     <_>1 2 6 4 2.0</_>
     <_>7 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 12 -1.0</_>
     <_>5 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 4 -1.0</_>
     <_>10 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 4 -1.0</_>
     <_>5 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 1 -1.0</_>
     <_>9 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 7 2 -1.0</_>
     <_>0 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 1 4 -1.0</_>
     <_>2 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 2 -1.0</_>
     <_>2 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 4 2 -1.0</_>
     <_>1 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 1 -1.0</_>
     <_>9 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 2 -1.0</_>
     <_>10 7 1 1 2.0</_>
     <_>11 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 5 -1.0</_>
     <_>13 6 1 5 2.0</_>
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
     <_>9 3 4 10 -1.0</_>
     <_>11 3 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 13 -1.0</_>
     <_>5 1 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 9 -1.0</_>
     <_>5 2 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 2 1 -1.0</_>
     <_>2 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 2 -1.0</_>
     <_>0 3 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 2 -1.0</_>
     <_>4 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 6 -1.0</_>
     <_>9 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 5 -1.0</_>
     <_>7 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 4 -1.0</_>
     <_>8 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 4 -1.0</_>
     <_>2 5 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 6 -1.0</_>
     <_>6 7 1 3 2.0</_>
     <_>7 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 6 2 -1.0</_>
     <_>2 9 3 1 2.0</_>
     <_>5 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 1 2 -1.0</_>
     <_>8 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 2 -1.0</_>
     <_>6 9 3 1 2.0</_>
     <_>9 10 3 1 2.0</_>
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
     <_>9 4 2 6 -1.0</_>
     <_>9 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 3 -1.0</_>
     <_>9 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 5 6 -1.0</_>
     <_>4 10 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 7 2 -1.0</_>
     <_>3 11 7 1 2.0</_>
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
     <_>4 4 1 2 -1.0</_>
     <_>4 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 2 -1.0</_>
     <_>6 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 6 -1.0</_>
     <_>5 11 3 3 2.0</_>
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
     <_>10 0 2 2 -1.0</_>
     <_>10 0 1 1 2.0</_>
     <_>11 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 4 -1.0</_>
     <_>10 0 2 2 2.0</_>
     <_>12 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 2 -1.0</_>
     <_>0 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 2 -1.0</_>
     <_>5 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 3 6 -1.0</_>
     <_>1 10 3 2 2.0</_>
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
     <_>5 3 2 5 -1.0</_>
     <_>6 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 4 -1.0</_>
     <_>8 2 2 2 2.0</_>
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
     <_>6 12 2 2 -1.0</_>
     <_>6 12 1 1 2.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.0</_>
     <_>0 7 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 9 -1.0</_>
     <_>12 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 4 -1.0</_>
     <_>12 0 1 2 2.0</_>
     <_>13 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 5 -1.0</_>
     <_>6 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 11 -1.0</_>
     <_>7 3 6 11 2.0</_>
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
     <_>5 9 9 5 -1.0</_>
     <_>8 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 1 -1.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>0 1 4 1 2.0</_>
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
     <_>5 7 9 6 -1.0</_>
     <_>5 10 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 2 -1.0</_>
     <_>0 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 4 -1.0</_>
     <_>2 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 1 -1.0</_>
     <_>7 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 4 -1.0</_>
     <_>3 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 7 10 -1.0</_>
     <_>2 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 9 -1.0</_>
     <_>2 7 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 2 -1.0</_>
     <_>1 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 8 -1.0</_>
     <_>7 6 3 4 2.0</_>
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
     <_>4 3 2 5 -1.0</_>
     <_>5 3 1 5 2.0</_>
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
     <_>9 2 2 1 -1.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 9 -1.0</_>
     <_>11 1 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 1 2 -1.0</_>
     <_>11 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 8 -1.0</_>
     <_>10 1 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 1 -1.0</_>
     <_>4 6 3 1 2.0</_>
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
     <_>9 5 2 3 -1.0</_>
     <_>10 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 6 -1.0</_>
     <_>5 5 4 3 2.0</_>
     <_>9 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 8 -1.0</_>
     <_>8 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 2 -1.0</_>
     <_>12 1 1 1 2.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 2 -1.0</_>
     <_>7 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 2 -1.0</_>
     <_>11 5 3 1 2.0</_>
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
     <_>3 7 2 2 -1.0</_>
     <_>4 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 1 2 -1.0</_>
     <_>3 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 2 -1.0</_>
     <_>8 6 3 1 2.0</_>
     <_>11 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 8 -1.0</_>
     <_>1 9 3 4 2.0</_>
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
     <_>1 11 3 2 -1.0</_>
     <_>1 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 2 -1.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 2 -1.0</_>
     <_>3 7 1 1 2.0</_>
     <_>4 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 7 2 -1.0</_>
     <_>6 11 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 8 -1.0</_>
     <_>12 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 2 -1.0</_>
     <_>12 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 10 4 -1.0</_>
     <_>3 7 5 2 2.0</_>
     <_>8 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 10 2 -1.0</_>
     <_>3 8 5 1 2.0</_>
     <_>8 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 2 -1.0</_>
     <_>5 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 2 -1.0</_>
     <_>4 11 3 1 2.0</_>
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
     <_>6 4 2 10 -1.0</_>
     <_>6 4 1 5 2.0</_>
     <_>7 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 10 -1.0</_>
     <_>0 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 10 -1.0</_>
     <_>5 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 1 -1.0</_>
     <_>13 11 1 1 2.0</_>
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
     <_>0 4 2 2 -1.0</_>
     <_>1 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 9 2 -1.0</_>
     <_>8 9 3 2 2.0</_>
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
     <_>7 10 3 1 -1.0</_>
     <_>8 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 5 -1.0</_>
     <_>4 1 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 10 6 -1.0</_>
     <_>0 5 10 2 2.0</_>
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
     <_>13 12 1 2 -1.0</_>
     <_>13 13 1 1 2.0</_>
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
     <_>10 8 4 6 -1.0</_>
     <_>10 8 2 3 2.0</_>
     <_>12 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 11 2 -1.0</_>
     <_>2 8 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 12 -1.0</_>
     <_>11 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 14 -1.0</_>
     <_>5 7 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 1 2 -1.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 4 -1.0</_>
     <_>0 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 2 -1.0</_>
     <_>0 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 4 -1.0</_>
     <_>3 2 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 1 -1.0</_>
     <_>2 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 3 -1.0</_>
     <_>3 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 2 -1.0</_>
     <_>1 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 7 -1.0</_>
     <_>5 7 4 7 2.0</_>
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
     <_>8 1 2 4 -1.0</_>
     <_>8 3 2 2 2.0</_>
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
     <_>10 0 4 2 -1.0</_>
     <_>12 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 5 6 -1.0</_>
     <_>0 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 6 -1.0</_>
     <_>1 3 1 3 2.0</_>
     <_>2 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 5 -1.0</_>
     <_>3 9 3 5 2.0</_>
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
     <_>7 1 2 6 -1.0</_>
     <_>8 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 3 -1.0</_>
     <_>9 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 2 -1.0</_>
     <_>13 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 11 6 -1.0</_>
     <_>0 6 11 3 2.0</_>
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
     <_>6 11 3 1 -1.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 6 -1.0</_>
     <_>4 3 4 3 2.0</_>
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
     <_>6 5 1 2 -1.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 10 -1.0</_>
     <_>12 3 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 4 -1.0</_>
     <_>10 4 2 2 2.0</_>
     <_>12 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 3 -1.0</_>
     <_>11 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 7 6 -1.0</_>
     <_>3 10 7 3 2.0</_>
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
     <_>10 0 2 8 -1.0</_>
     <_>11 0 1 8 2.0</_>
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
     <_>10 11 2 2 -1.0</_>
     <_>10 11 1 1 2.0</_>
     <_>11 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 1 -1.0</_>
     <_>12 13 1 1 2.0</_>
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
     <_>2 0 9 2 -1.0</_>
     <_>5 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 8 2 -1.0</_>
     <_>0 7 4 1 2.0</_>
     <_>4 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 12 -1.0</_>
     <_>1 2 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 14 -1.0</_>
     <_>7 0 6 14 2.0</_>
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
     <_>1 4 7 2 -1.0</_>
     <_>1 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 6 4 -1.0</_>
     <_>1 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 2 -1.0</_>
     <_>3 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 14 4 -1.0</_>
     <_>7 10 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 6 -1.0</_>
     <_>4 5 5 3 2.0</_>
     <_>9 8 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 2 -1.0</_>
     <_>8 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 4 2 -1.0</_>
     <_>7 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 13 -1.0</_>
     <_>11 0 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 1 -1.0</_>
     <_>11 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 11 4 -1.0</_>
     <_>2 2 11 2 2.0</_>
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
     <_>4 3 6 5 -1.0</_>
     <_>7 3 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 6 -1.0</_>
     <_>5 3 2 6 2.0</_>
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
     <_>10 3 1 2 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 4 -1.0</_>
     <_>10 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 3 -1.0</_>
     <_>9 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 8 -1.0</_>
     <_>12 1 1 8 2.0</_>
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
     <_>7 8 2 6 -1.0</_>
     <_>8 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 2 -1.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 1 2 -1.0</_>
     <_>3 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 10 -1.0</_>
     <_>12 4 1 5 2.0</_>
     <_>13 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 3 -1.0</_>
     <_>7 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 12 -1.0</_>
     <_>5 0 5 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 12 -1.0</_>
     <_>7 0 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 1 2 -1.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 1 2 -1.0</_>
     <_>7 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 4 2 -1.0</_>
     <_>4 9 2 1 2.0</_>
     <_>6 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 10 2 -1.0</_>
     <_>0 9 5 1 2.0</_>
     <_>5 10 5 1 2.0</_>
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
     <_>5 10 4 2 -1.0</_>
     <_>7 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 11 4 -1.0</_>
     <_>1 11 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 7 -1.0</_>
     <_>5 2 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 5 2 -1.0</_>
     <_>9 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>8 1 2 1 2.0</_>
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
     <_>6 2 2 6 -1.0</_>
     <_>7 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 4 -1.0</_>
     <_>8 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 6 -1.0</_>
     <_>4 0 2 3 2.0</_>
     <_>6 3 2 3 2.0</_>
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
     <_>0 7 3 1 -1.0</_>
     <_>1 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 4 -1.0</_>
     <_>3 10 1 2 2.0</_>
     <_>4 12 1 2 2.0</_>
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
     <_>13 9 1 4 -1.0</_>
     <_>13 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 10 -1.0</_>
     <_>3 0 1 5 2.0</_>
     <_>4 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 4 -1.0</_>
     <_>3 2 1 2 2.0</_>
     <_>4 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 6 -1.0</_>
     <_>3 7 3 3 2.0</_>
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
     <_>7 5 4 1 -1.0</_>
     <_>9 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 2 -1.0</_>
     <_>4 5 1 1 2.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 8 -1.0</_>
     <_>5 6 4 4 2.0</_>
     <_>9 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 2 -1.0</_>
     <_>5 1 1 1 2.0</_>
     <_>6 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 12 6 -1.0</_>
     <_>4 7 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 6 -1.0</_>
     <_>2 5 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 2 -1.0</_>
     <_>10 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 12 -1.0</_>
     <_>1 7 3 6 2.0</_>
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
     <_>8 2 6 5 -1.0</_>
     <_>11 2 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 2 -1.0</_>
     <_>8 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 4 -1.0</_>
     <_>3 8 1 2 2.0</_>
     <_>4 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 2 -1.0</_>
     <_>1 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 2 -1.0</_>
     <_>0 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 6 -1.0</_>
     <_>1 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 2 -1.0</_>
     <_>11 0 1 1 2.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 5 9 -1.0</_>
     <_>7 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 8 -1.0</_>
     <_>12 0 1 4 2.0</_>
     <_>13 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 2 2 -1.0</_>
     <_>1 11 2 1 2.0</_>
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
     <_>5 3 8 1 -1.0</_>
     <_>9 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 2 -1.0</_>
     <_>4 0 2 1 2.0</_>
     <_>6 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 4 2 -1.0</_>
     <_>3 10 2 1 2.0</_>
     <_>5 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 12 -1.0</_>
     <_>11 2 1 12 2.0</_>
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
     <_>2 1 12 10 -1.0</_>
     <_>8 1 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 2 -1.0</_>
     <_>2 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 12 -1.0</_>
     <_>1 0 5 6 2.0</_>
     <_>6 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 4 -1.0</_>
     <_>6 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 10 -1.0</_>
     <_>0 2 6 5 2.0</_>
     <_>6 7 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 9 2 -1.0</_>
     <_>5 8 9 1 2.0</_>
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
     <_>8 6 2 2 -1.0</_>
     <_>8 6 1 1 2.0</_>
     <_>9 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 3 -1.0</_>
     <_>10 3 4 3 2.0</_>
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
     <_>10 5 1 1 2.0</_>
     <_>11 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 4 -1.0</_>
     <_>10 7 1 2 2.0</_>
     <_>11 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 10 -1.0</_>
     <_>11 2 1 5 2.0</_>
     <_>12 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 2 -1.0</_>
     <_>6 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 12 -1.0</_>
     <_>10 1 2 6 2.0</_>
     <_>12 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 3 -1.0</_>
     <_>12 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.0</_>
     <_>7 0 1 3 2.0</_>
     <_>8 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 1 -1.0</_>
     <_>4 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 8 1 -1.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 9 -1.0</_>
     <_>13 1 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 1 2 -1.0</_>
     <_>12 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 11 4 -1.0</_>
     <_>3 2 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 2 -1.0</_>
     <_>2 6 2 1 2.0</_>
     <_>4 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 2 -1.0</_>
     <_>9 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 4 -1.0</_>
     <_>6 3 2 2 2.0</_>
     <_>8 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 9 -1.0</_>
     <_>9 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 4 -1.0</_>
     <_>8 2 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 5 -1.0</_>
     <_>7 4 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 1 -1.0</_>
     <_>6 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 2 -1.0</_>
     <_>2 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 10 -1.0</_>
     <_>3 5 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 5 2 -1.0</_>
     <_>3 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 4 -1.0</_>
     <_>8 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 6 -1.0</_>
     <_>5 8 4 3 2.0</_>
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
     <_>9 5 2 2 -1.0</_>
     <_>9 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 1 -1.0</_>
     <_>12 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 4 -1.0</_>
     <_>5 1 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 12 -1.0</_>
     <_>1 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 7 -1.0</_>
     <_>3 6 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 8 -1.0</_>
     <_>0 4 5 4 2.0</_>
     <_>5 8 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 14 -1.0</_>
     <_>6 0 5 14 2.0</_>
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
     <_>8 7 2 1 -1.0</_>
     <_>9 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 2 -1.0</_>
     <_>2 5 3 1 2.0</_>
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
     <_>3 7 6 2 -1.0</_>
     <_>3 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 2 2 -1.0</_>
     <_>3 13 2 1 2.0</_>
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
     <_>2 1 8 1 -1.0</_>
     <_>6 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 4 -1.0</_>
     <_>5 1 1 2 2.0</_>
     <_>6 3 1 2 2.0</_>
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
     <_>8 9 2 2 -1.0</_>
     <_>8 9 1 1 2.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 6 -1.0</_>
     <_>7 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 11 10 -1.0</_>
     <_>2 5 11 5 2.0</_>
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
     <_>7 0 2 2 -1.0</_>
     <_>8 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 13 6 -1.0</_>
     <_>1 6 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 2 -1.0</_>
     <_>8 12 2 1 2.0</_>
     <_>10 13 2 1 2.0</_>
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
     <_>10 3 4 11 -1.0</_>
     <_>12 3 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 7 -1.0</_>
     <_>13 3 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 4 -1.0</_>
     <_>6 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 1 -1.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 8 -1.0</_>
     <_>8 1 1 4 2.0</_>
     <_>9 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 2 -1.0</_>
     <_>12 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 6 -1.0</_>
     <_>7 5 1 3 2.0</_>
     <_>8 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 8 -1.0</_>
     <_>12 5 1 4 2.0</_>
     <_>13 9 1 4 2.0</_>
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
     <_>6 10 2 4 -1.0</_>
     <_>6 10 1 2 2.0</_>
     <_>7 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 5 4 -1.0</_>
     <_>8 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 1 2 -1.0</_>
     <_>6 12 1 1 2.0</_>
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
     <_>3 0 8 4 -1.0</_>
     <_>7 0 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 1 6 -1.0</_>
     <_>3 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 10 -1.0</_>
     <_>2 3 5 5 2.0</_>
     <_>7 8 5 5 2.0</_>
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
     <_>1 4 9 2 -1.0</_>
     <_>1 5 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 10 -1.0</_>
     <_>2 2 2 10 2.0</_>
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
     <_>1 6 3 8 -1.0</_>
     <_>1 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 2 -1.0</_>
     <_>9 2 1 1 2.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 3 -1.0</_>
     <_>6 5 3 3 2.0</_>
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
     <_>0 2 1 12 -1.0</_>
     <_>0 8 1 6 2.0</_>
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
     <_>0 9 5 2 -1.0</_>
     <_>0 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 10 -1.0</_>
     <_>5 0 2 5 2.0</_>
     <_>7 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 2 2 -1.0</_>
     <_>3 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 1 2 -1.0</_>
     <_>4 4 1 1 2.0</_>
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
     <_>9 7 2 2 -1.0</_>
     <_>10 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.0</_>
     <_>8 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.0</_>
     <_>8 3 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 8 -1.0</_>
     <_>3 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 4 -1.0</_>
     <_>4 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 4 -1.0</_>
     <_>8 11 2 2 2.0</_>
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
     <_>0 3 4 4 -1.0</_>
     <_>0 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 2 -1.0</_>
     <_>6 2 4 1 2.0</_>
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
     <_>5 10 3 2 -1.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 1 -1.0</_>
     <_>12 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 9 -1.0</_>
     <_>6 3 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 5 2 -1.0</_>
     <_>6 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 9 -1.0</_>
     <_>9 7 2 3 2.0</_>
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
     <_>10 6 4 8 -1.0</_>
     <_>10 6 2 4 2.0</_>
     <_>12 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 8 -1.0</_>
     <_>8 5 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 11 -1.0</_>
     <_>9 0 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 12 -1.0</_>
     <_>10 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 4 -1.0</_>
     <_>1 1 6 2 2.0</_>
     <_>7 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 8 -1.0</_>
     <_>3 3 4 4 2.0</_>
     <_>7 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 2 2 -1.0</_>
     <_>10 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 4 -1.0</_>
     <_>5 7 4 2 2.0</_>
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
     <_>12 5 2 2 -1.0</_>
     <_>12 5 1 1 2.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 1 6 -1.0</_>
     <_>1 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 1 2 -1.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 1 -1.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 8 -1.0</_>
     <_>6 0 1 8 2.0</_>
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
     <_>11 0 2 2 -1.0</_>
     <_>11 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 4 -1.0</_>
     <_>11 0 1 2 2.0</_>
     <_>12 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 10 -1.0</_>
     <_>10 4 1 5 2.0</_>
     <_>11 9 1 5 2.0</_>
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
     <_>2 10 2 4 -1.0</_>
     <_>2 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 2 -1.0</_>
     <_>1 12 2 1 2.0</_>
     <_>3 13 2 1 2.0</_>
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
     <_>1 6 6 6 -1.0</_>
     <_>4 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 4 -1.0</_>
     <_>7 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 1 -1.0</_>
     <_>7 0 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 2 -1.0</_>
     <_>7 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 7 2 -1.0</_>
     <_>6 12 7 1 2.0</_>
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
     <_>3 1 3 2 -1.0</_>
     <_>4 1 1 2 2.0</_>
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
     <_>0 4 1 10 -1.0</_>
     <_>0 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 4 3 -1.0</_>
     <_>10 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 2 -1.0</_>
     <_>1 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 2 -1.0</_>
     <_>12 6 1 1 2.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 4 -1.0</_>
     <_>8 8 4 2 2.0</_>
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
     <_>1 3 1 2 -1.0</_>
     <_>1 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 5 2 -1.0</_>
     <_>4 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 9 2 -1.0</_>
     <_>3 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 1 -1.0</_>
     <_>8 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 3 -1.0</_>
     <_>0 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 7 -1.0</_>
     <_>3 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 2 -1.0</_>
     <_>0 0 7 1 2.0</_>
     <_>7 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 5 -1.0</_>
     <_>12 3 1 5 2.0</_>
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
     <_>4 7 5 2 -1.0</_>
     <_>4 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 2 -1.0</_>
     <_>6 8 2 1 2.0</_>
     <_>8 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 1 -1.0</_>
     <_>4 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 1 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 8 7 -1.0</_>
     <_>10 7 4 7 2.0</_>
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
     <_>0 1 6 1 -1.0</_>
     <_>3 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 8 -1.0</_>
     <_>5 3 3 8 2.0</_>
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
     <_>6 3 2 8 -1.0</_>
     <_>6 3 1 4 2.0</_>
     <_>7 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 4 -1.0</_>
     <_>5 4 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1.0</_>
     <_>5 5 1 1 2.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1.0</_>
     <_>9 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 2 1 -1.0</_>
     <_>9 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 7 -1.0</_>
     <_>5 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 10 -1.0</_>
     <_>1 1 5 5 2.0</_>
     <_>6 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 8 2 -1.0</_>
     <_>5 11 4 1 2.0</_>
     <_>9 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 10 -1.0</_>
     <_>2 3 3 5 2.0</_>
     <_>5 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 8 -1.0</_>
     <_>0 0 1 4 2.0</_>
     <_>1 4 1 4 2.0</_>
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
     <_>0 4 4 2 -1.0</_>
     <_>0 4 2 1 2.0</_>
     <_>2 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 4 -1.0</_>
     <_>2 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 2 -1.0</_>
     <_>4 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 5 12 -1.0</_>
     <_>6 8 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 6 1 -1.0</_>
     <_>4 10 3 1 2.0</_>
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
     <_>12 0 2 9 -1.0</_>
     <_>13 0 1 9 2.0</_>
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
     <_>0 6 5 8 -1.0</_>
     <_>0 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 2 -1.0</_>
     <_>3 6 4 1 2.0</_>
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
     <_>1 9 12 5 -1.0</_>
     <_>7 9 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 9 4 -1.0</_>
     <_>5 1 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 13 -1.0</_>
     <_>2 0 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 1 -1.0</_>
     <_>5 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 8 -1.0</_>
     <_>4 3 4 4 2.0</_>
     <_>8 7 4 4 2.0</_>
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
     <_>4 11 2 2 -1.0</_>
     <_>4 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 6 -1.0</_>
     <_>3 6 2 3 2.0</_>
     <_>5 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 7 8 -1.0</_>
     <_>4 6 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 9 -1.0</_>
     <_>12 3 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 4 -1.0</_>
     <_>8 10 4 2 2.0</_>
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
     <_>4 12 10 2 -1.0</_>
     <_>9 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 4 2 -1.0</_>
     <_>3 12 2 1 2.0</_>
     <_>5 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1.0</_>
     <_>7 1 1 2 2.0</_>
     <_>8 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 8 6 -1.0</_>
     <_>4 9 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 2 -1.0</_>
     <_>2 0 5 1 2.0</_>
     <_>7 1 5 1 2.0</_>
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
     <_>0 0 2 2 -1.0</_>
     <_>1 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 6 -1.0</_>
     <_>0 0 3 3 2.0</_>
     <_>3 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 3 -1.0</_>
     <_>8 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 1 -1.0</_>
     <_>12 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 3 -1.0</_>
     <_>13 8 1 3 2.0</_>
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
     <_>1 10 3 2 -1.0</_>
     <_>1 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 8 -1.0</_>
     <_>11 3 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 2 -1.0</_>
     <_>5 9 1 1 2.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 10 -1.0</_>
     <_>13 4 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 2 -1.0</_>
     <_>7 9 2 1 2.0</_>
     <_>9 10 2 1 2.0</_>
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
     <_>2 4 12 6 -1.0</_>
     <_>2 4 6 3 2.0</_>
     <_>8 7 6 3 2.0</_>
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
     <_>2 3 8 10 -1.0</_>
     <_>2 3 4 5 2.0</_>
     <_>6 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 3 -1.0</_>
     <_>10 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 4 -1.0</_>
     <_>9 2 1 2 2.0</_>
     <_>10 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 4 -1.0</_>
     <_>2 5 1 2 2.0</_>
     <_>3 7 1 2 2.0</_>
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
     <_>5 5 2 8 -1.0</_>
     <_>5 5 1 4 2.0</_>
     <_>6 9 1 4 2.0</_>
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
     <_>4 3 2 6 -1.0</_>
     <_>4 3 1 3 2.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 2 -1.0</_>
     <_>8 12 1 1 2.0</_>
     <_>9 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 4 -1.0</_>
     <_>4 6 6 2 2.0</_>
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
     <_>3 1 6 1 -1.0</_>
     <_>6 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 2 -1.0</_>
     <_>5 8 2 1 2.0</_>
     <_>7 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 2 -1.0</_>
     <_>5 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 2 -1.0</_>
     <_>0 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 2 -1.0</_>
     <_>2 5 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 4 -1.0</_>
     <_>3 1 3 2 2.0</_>
     <_>6 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 2 -1.0</_>
     <_>2 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 11 -1.0</_>
     <_>5 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 4 -1.0</_>
     <_>5 0 4 2 2.0</_>
     <_>9 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 5 -1.0</_>
     <_>10 1 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 9 -1.0</_>
     <_>13 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 5 -1.0</_>
     <_>4 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 7 -1.0</_>
     <_>6 2 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 2 -1.0</_>
     <_>2 8 4 1 2.0</_>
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
     <_>5 3 4 4 -1.0</_>
     <_>7 3 2 4 2.0</_>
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
     <_>5 8 2 6 -1.0</_>
     <_>5 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 5 4 -1.0</_>
     <_>0 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 2 -1.0</_>
     <_>5 2 1 2 2.0</_>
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
     <_>10 5 1 6 -1.0</_>
     <_>10 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 2 -1.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 4 -1.0</_>
     <_>11 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 4 -1.0</_>
     <_>0 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 2 -1.0</_>
     <_>2 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 1 -1.0</_>
     <_>3 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 12 -1.0</_>
     <_>4 1 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 8 -1.0</_>
     <_>4 3 1 4 2.0</_>
     <_>5 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 4 -1.0</_>
     <_>7 3 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 3 -1.0</_>
     <_>9 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 1 -1.0</_>
     <_>4 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 6 -1.0</_>
     <_>7 0 7 6 2.0</_>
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
     <_>4 1 8 2 -1.0</_>
     <_>8 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 10 4 -1.0</_>
     <_>3 9 5 2 2.0</_>
     <_>8 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 2 -1.0</_>
     <_>3 10 1 1 2.0</_>
     <_>4 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 4 2 -1.0</_>
     <_>3 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 2 -1.0</_>
     <_>3 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 4 -1.0</_>
     <_>12 10 1 2 2.0</_>
     <_>13 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 4 -1.0</_>
     <_>11 7 1 2 2.0</_>
     <_>12 9 1 2 2.0</_>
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
     <_>10 8 2 2 -1.0</_>
     <_>10 8 1 1 2.0</_>
     <_>11 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 6 -1.0</_>
     <_>0 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 3 -1.0</_>
     <_>6 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 5 4 -1.0</_>
     <_>2 2 5 2 2.0</_>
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
     <_>4 0 7 6 -1.0</_>
     <_>4 3 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 6 -1.0</_>
     <_>7 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 13 6 -1.0</_>
     <_>0 4 13 2 2.0</_>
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
     <_>0 8 2 2 -1.0</_>
     <_>0 8 1 1 2.0</_>
     <_>1 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 2 -1.0</_>
     <_>10 2 1 1 2.0</_>
     <_>11 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 6 -1.0</_>
     <_>4 10 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 2 -1.0</_>
     <_>9 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 2 -1.0</_>
     <_>7 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 2 -1.0</_>
     <_>12 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 5 2 -1.0</_>
     <_>3 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 5 -1.0</_>
     <_>13 8 1 5 2.0</_>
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
     <_>2 5 3 6 -1.0</_>
     <_>2 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 2 -1.0</_>
     <_>0 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 1 -1.0</_>
     <_>8 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 5 2 -1.0</_>
     <_>8 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 2 -1.0</_>
     <_>5 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 2 -1.0</_>
     <_>7 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 10 -1.0</_>
     <_>2 5 10 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 1 -1.0</_>
     <_>11 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 2 -1.0</_>
     <_>3 5 3 1 2.0</_>
     <_>6 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 6 -1.0</_>
     <_>2 4 1 3 2.0</_>
     <_>3 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 4 -1.0</_>
     <_>5 3 1 4 2.0</_>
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
     <_>1 10 4 4 -1.0</_>
     <_>1 10 2 2 2.0</_>
     <_>3 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 12 -1.0</_>
     <_>1 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.0</_>
     <_>4 9 2 1 2.0</_>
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
     <_>8 0 2 14 -1.0</_>
     <_>8 0 1 7 2.0</_>
     <_>9 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 8 2 -1.0</_>
     <_>6 8 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 1 -1.0</_>
     <_>3 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 4 -1.0</_>
     <_>10 5 1 2 2.0</_>
     <_>11 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 2 -1.0</_>
     <_>3 1 1 1 2.0</_>
     <_>4 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 12 4 -1.0</_>
     <_>2 2 6 2 2.0</_>
     <_>8 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 10 -1.0</_>
     <_>7 3 3 5 2.0</_>
     <_>10 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 3 -1.0</_>
     <_>6 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 1 -1.0</_>
     <_>2 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 5 4 -1.0</_>
     <_>4 8 5 2 2.0</_>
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
     <_>12 0 2 10 -1.0</_>
     <_>13 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 6 -1.0</_>
     <_>10 6 2 3 2.0</_>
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
     <_>1 11 6 2 -1.0</_>
     <_>1 11 3 1 2.0</_>
     <_>4 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 2 -1.0</_>
     <_>6 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 2 -1.0</_>
     <_>4 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 8 -1.0</_>
     <_>8 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 9 -1.0</_>
     <_>13 5 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 8 4 -1.0</_>
     <_>2 5 4 2 2.0</_>
     <_>6 7 4 2 2.0</_>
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
     <_>5 8 9 1 -1.0</_>
     <_>8 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 8 2 -1.0</_>
     <_>5 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 4 -1.0</_>
     <_>13 9 1 4 2.0</_>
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
     <_>5 4 2 4 -1.0</_>
     <_>6 4 1 4 2.0</_>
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
     <_>10 4 2 1 -1.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 7 -1.0</_>
     <_>2 6 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 5 -1.0</_>
     <_>2 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 4 2 -1.0</_>
     <_>1 9 4 1 2.0</_>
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
     <_>3 6 2 2 -1.0</_>
     <_>4 6 1 2 2.0</_>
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
     <_>8 8 2 2 -1.0</_>
     <_>8 8 1 1 2.0</_>
     <_>9 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 8 -1.0</_>
     <_>4 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 6 -1.0</_>
     <_>1 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 2 -1.0</_>
     <_>10 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 2 -1.0</_>
     <_>6 5 3 1 2.0</_>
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
     <_>5 1 2 5 -1.0</_>
     <_>6 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 5 -1.0</_>
     <_>7 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 5 -1.0</_>
     <_>11 4 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 7 6 -1.0</_>
     <_>1 5 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 2 -1.0</_>
     <_>4 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 1 2 -1.0</_>
     <_>3 10 1 1 2.0</_>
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
     <_>0 0 8 5 -1.0</_>
     <_>4 0 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 2 -1.0</_>
     <_>0 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 4 -1.0</_>
     <_>4 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 1 4 -1.0</_>
     <_>13 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 8 -1.0</_>
     <_>12 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 1 2 -1.0</_>
     <_>11 12 1 1 2.0</_>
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
     <_>5 2 2 5 -1.0</_>
     <_>6 2 1 5 2.0</_>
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
     <_>7 5 2 2 -1.0</_>
     <_>7 5 1 1 2.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 1 -1.0</_>
     <_>3 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 8 -1.0</_>
     <_>5 0 4 4 2.0</_>
     <_>9 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 2 -1.0</_>
     <_>12 7 1 1 2.0</_>
     <_>13 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 3 -1.0</_>
     <_>9 2 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 4 -1.0</_>
     <_>8 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 2 -1.0</_>
     <_>1 0 2 1 2.0</_>
     <_>3 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 5 6 -1.0</_>
     <_>9 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 1 -1.0</_>
     <_>8 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 4 -1.0</_>
     <_>8 0 2 2 2.0</_>
     <_>10 2 2 2 2.0</_>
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
     <_>0 0 8 10 -1.0</_>
     <_>4 0 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 2 -1.0</_>
     <_>1 5 2 1 2.0</_>
     <_>3 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 7 6 -1.0</_>
     <_>7 6 7 3 2.0</_>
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
     <_>4 11 8 2 -1.0</_>
     <_>8 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 4 -1.0</_>
     <_>9 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 1 -1.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 3 -1.0</_>
     <_>6 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 5 -1.0</_>
     <_>3 3 1 5 2.0</_>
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
     <_>11 5 2 6 -1.0</_>
     <_>11 8 2 3 2.0</_>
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
     <_>4 12 9 2 -1.0</_>
     <_>4 13 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 13 -1.0</_>
     <_>13 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 12 -1.0</_>
     <_>5 0 3 6 2.0</_>
     <_>8 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 4 -1.0</_>
     <_>7 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 2 -1.0</_>
     <_>1 6 3 1 2.0</_>
     <_>4 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 10 -1.0</_>
     <_>3 4 3 5 2.0</_>
     <_>6 9 3 5 2.0</_>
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
     <_>9 9 1 2 -1.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 1 2 -1.0</_>
     <_>8 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 14 -1.0</_>
     <_>9 7 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 2 -1.0</_>
     <_>2 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 2 -1.0</_>
     <_>10 5 1 1 2.0</_>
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
     <_>1 0 4 6 -1.0</_>
     <_>1 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 4 -1.0</_>
     <_>8 8 1 4 2.0</_>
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
     <_>5 3 1 10 -1.0</_>
     <_>5 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 1 2 -1.0</_>
     <_>12 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 5 -1.0</_>
     <_>3 0 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 2 -1.0</_>
     <_>0 12 4 1 2.0</_>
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
     <_>8 0 6 3 -1.0</_>
     <_>11 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 12 1 -1.0</_>
     <_>5 13 4 1 2.0</_>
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
     <_>8 2 2 1 -1.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 1 6 -1.0</_>
     <_>6 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 1 2 -1.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 9 2 -1.0</_>
     <_>3 11 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 2 -1.0</_>
     <_>8 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 2 -1.0</_>
     <_>11 6 3 1 2.0</_>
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
     <_>2 7 4 6 -1.0</_>
     <_>4 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 4 -1.0</_>
     <_>3 9 3 2 2.0</_>
     <_>6 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 8 2 -1.0</_>
     <_>1 9 4 1 2.0</_>
     <_>5 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 3 -1.0</_>
     <_>10 2 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 9 2 -1.0</_>
     <_>5 8 3 2 2.0</_>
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
     <_>0 4 5 10 -1.0</_>
     <_>0 9 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 2 -1.0</_>
     <_>10 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 2 -1.0</_>
     <_>7 2 1 1 2.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 7 -1.0</_>
     <_>6 1 3 7 2.0</_>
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
     <_>4 1 3 5 -1.0</_>
     <_>5 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 2 -1.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 1 2 -1.0</_>
     <_>2 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 4 4 -1.0</_>
     <_>8 10 2 2 2.0</_>
     <_>10 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 10 -1.0</_>
     <_>3 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 4 -1.0</_>
     <_>9 4 1 2 2.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 6 -1.0</_>
     <_>7 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 2 -1.0</_>
     <_>9 7 1 1 2.0</_>
     <_>10 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 10 -1.0</_>
     <_>2 1 5 5 2.0</_>
     <_>7 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 3 -1.0</_>
     <_>11 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 1 2 -1.0</_>
     <_>9 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 14 -1.0</_>
     <_>1 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 2 -1.0</_>
     <_>0 9 1 1 2.0</_>
     <_>1 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 2 -1.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 10 -1.0</_>
     <_>0 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 2 -1.0</_>
     <_>5 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 4 -1.0</_>
     <_>10 3 1 4 2.0</_>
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
     <_>6 3 4 3 -1.0</_>
     <_>8 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 8 -1.0</_>
     <_>2 1 3 4 2.0</_>
     <_>5 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 1 -1.0</_>
     <_>11 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 4 -1.0</_>
     <_>7 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 2 -1.0</_>
     <_>6 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 1 -1.0</_>
     <_>5 4 3 1 2.0</_>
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
     <_>3 11 4 2 -1.0</_>
     <_>3 11 2 1 2.0</_>
     <_>5 12 2 1 2.0</_>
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
     <_>10 1 2 4 -1.0</_>
     <_>10 1 1 2 2.0</_>
     <_>11 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 12 -1.0</_>
     <_>11 1 1 6 2.0</_>
     <_>12 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 8 4 -1.0</_>
     <_>3 8 4 2 2.0</_>
     <_>7 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 6 -1.0</_>
     <_>4 10 2 3 2.0</_>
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
     <_>5 8 9 4 -1.0</_>
     <_>5 10 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 8 -1.0</_>
     <_>10 4 2 4 2.0</_>
     <_>12 8 2 4 2.0</_>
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
     <_>2 2 5 8 -1.0</_>
     <_>2 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 6 -1.0</_>
     <_>5 7 3 3 2.0</_>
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
     <_>13 4 1 2 -1.0</_>
     <_>13 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 10 -1.0</_>
     <_>11 3 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 3 -1.0</_>
     <_>2 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 10 -1.0</_>
     <_>5 3 1 5 2.0</_>
     <_>6 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 2 -1.0</_>
     <_>0 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 1 -1.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 4 -1.0</_>
     <_>6 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 8 -1.0</_>
     <_>0 2 6 4 2.0</_>
     <_>6 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 4 -1.0</_>
     <_>10 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 6 -1.0</_>
     <_>9 3 2 3 2.0</_>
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
     <_>4 3 6 3 -1.0</_>
     <_>7 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 14 -1.0</_>
     <_>6 0 6 14 2.0</_>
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
     <_>11 2 3 4 -1.0</_>
     <_>12 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 2 -1.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 4 -1.0</_>
     <_>10 10 2 2 2.0</_>
     <_>12 12 2 2 2.0</_>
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
     <_>0 4 2 2 -1.0</_>
     <_>0 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 9 -1.0</_>
     <_>6 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 2 -1.0</_>
     <_>9 4 2 2 2.0</_>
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
     <_>1 8 1 2 -1.0</_>
     <_>1 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 4 -1.0</_>
     <_>3 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 2 -1.0</_>
     <_>6 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 10 -1.0</_>
     <_>6 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 2 -1.0</_>
     <_>8 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 3 -1.0</_>
     <_>12 5 1 3 2.0</_>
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
     <_>12 0 2 8 -1.0</_>
     <_>13 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 2 -1.0</_>
     <_>8 5 6 1 2.0</_>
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
     <_>0 2 4 8 -1.0</_>
     <_>2 2 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 1 -1.0</_>
     <_>12 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 6 -1.0</_>
     <_>1 0 3 3 2.0</_>
     <_>4 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 2 -1.0</_>
     <_>10 9 1 2 2.0</_>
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
     <_>1 10 1 4 -1.0</_>
     <_>1 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 7 -1.0</_>
     <_>5 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 6 -1.0</_>
     <_>9 4 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 2 -1.0</_>
     <_>9 6 2 2 2.0</_>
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
     <_>0 3 4 2 -1.0</_>
     <_>0 3 2 1 2.0</_>
     <_>2 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 9 2 -1.0</_>
     <_>0 5 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 2 -1.0</_>
     <_>9 11 2 1 2.0</_>
     <_>11 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 2 -1.0</_>
     <_>7 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 4 -1.0</_>
     <_>0 0 2 2 2.0</_>
     <_>2 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 5 2 -1.0</_>
     <_>6 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 2 -1.0</_>
     <_>7 12 1 1 2.0</_>
     <_>8 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 5 2 -1.0</_>
     <_>8 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 5 -1.0</_>
     <_>5 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 5 2 -1.0</_>
     <_>9 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 1 -1.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 4 -1.0</_>
     <_>4 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 4 -1.0</_>
     <_>3 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 1 2 -1.0</_>
     <_>5 4 1 1 2.0</_>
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
     <_>2 2 4 3 -1.0</_>
     <_>4 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 1 6 -1.0</_>
     <_>2 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 1 4 -1.0</_>
     <_>4 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 2 -1.0</_>
     <_>1 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 6 -1.0</_>
     <_>6 5 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 1 -1.0</_>
     <_>5 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 6 -1.0</_>
     <_>6 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 5 -1.0</_>
     <_>5 0 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 3 -1.0</_>
     <_>6 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 4 -1.0</_>
     <_>6 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 1 2 -1.0</_>
     <_>12 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 9 -1.0</_>
     <_>8 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1.0</_>
     <_>1 0 1 1 2.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 2 -1.0</_>
     <_>0 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 1 -1.0</_>
     <_>4 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 7 10 -1.0</_>
     <_>6 7 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 1 2 -1.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 2 -1.0</_>
     <_>5 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 2 -1.0</_>
     <_>12 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 2 -1.0</_>
     <_>10 3 2 1 2.0</_>
     <_>12 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 2 -1.0</_>
     <_>13 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 9 8 -1.0</_>
     <_>1 5 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 3 -1.0</_>
     <_>9 2 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 2 -1.0</_>
     <_>5 6 1 1 2.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 8 -1.0</_>
     <_>3 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 1 -1.0</_>
     <_>2 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 6 -1.0</_>
     <_>5 8 1 3 2.0</_>
     <_>6 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 12 -1.0</_>
     <_>8 2 2 6 2.0</_>
     <_>10 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 1 8 -1.0</_>
     <_>5 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 6 -1.0</_>
     <_>6 6 2 2 2.0</_>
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
     <_>4 2 2 11 -1.0</_>
     <_>5 2 1 11 2.0</_>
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
     <_>11 4 1 2 -1.0</_>
     <_>11 5 1 1 2.0</_>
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
     <_>7 2 3 4 -1.0</_>
     <_>8 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 2 -1.0</_>
     <_>7 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 9 -1.0</_>
     <_>5 3 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 4 -1.0</_>
     <_>1 1 3 2 2.0</_>
     <_>4 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.0</_>
     <_>5 8 1 2 2.0</_>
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
     <_>0 0 8 11 -1.0</_>
     <_>4 0 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 1 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 3 -1.0</_>
     <_>2 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 1 2 -1.0</_>
     <_>3 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 3 -1.0</_>
     <_>4 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 6 -1.0</_>
     <_>4 3 2 3 2.0</_>
     <_>6 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 13 -1.0</_>
     <_>9 0 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 12 -1.0</_>
     <_>1 2 5 6 2.0</_>
     <_>6 8 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 2 -1.0</_>
     <_>9 4 1 1 2.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 2 -1.0</_>
     <_>11 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1.0</_>
     <_>9 1 1 1 2.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 1 -1.0</_>
     <_>9 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 1 -1.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 8 -1.0</_>
     <_>7 0 2 4 2.0</_>
     <_>9 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 5 -1.0</_>
     <_>8 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 5 2 -1.0</_>
     <_>9 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 9 6 -1.0</_>
     <_>2 9 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 12 -1.0</_>
     <_>2 2 1 6 2.0</_>
     <_>3 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 5 -1.0</_>
     <_>8 2 1 5 2.0</_>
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
     <_>2 2 4 12 -1.0</_>
     <_>4 2 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 8 4 -1.0</_>
     <_>4 6 4 2 2.0</_>
     <_>8 8 4 2 2.0</_>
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
     <_>7 3 4 3 -1.0</_>
     <_>9 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 9 -1.0</_>
     <_>9 2 2 9 2.0</_>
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
     <_>3 3 3 3 -1.0</_>
     <_>4 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 6 1 -1.0</_>
     <_>5 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.0</_>
     <_>7 5 1 2 2.0</_>
     <_>8 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 2 -1.0</_>
     <_>2 2 10 1 2.0</_>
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
     <_>4 6 1 8 -1.0</_>
     <_>4 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 9 -1.0</_>
     <_>8 0 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 12 6 -1.0</_>
     <_>7 8 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 10 -1.0</_>
     <_>0 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 14 1 -1.0</_>
     <_>7 13 7 1 2.0</_>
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
     <_>9 12 4 1 -1.0</_>
     <_>11 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 8 -1.0</_>
     <_>1 6 8 4 2.0</_>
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
     <_>3 0 6 12 -1.0</_>
     <_>3 6 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 3 -1.0</_>
     <_>2 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 1 -1.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 7 -1.0</_>
     <_>2 2 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 2 -1.0</_>
     <_>4 12 1 1 2.0</_>
     <_>5 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 2 -1.0</_>
     <_>4 8 2 1 2.0</_>
     <_>6 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 2 1 -1.0</_>
     <_>4 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 1 2 -1.0</_>
     <_>3 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 4 1 -1.0</_>
     <_>4 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 2 -1.0</_>
     <_>0 6 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 4 -1.0</_>
     <_>8 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1.0</_>
     <_>12 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 6 -1.0</_>
     <_>12 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 1 -1.0</_>
     <_>10 1 1 1 2.0</_>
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
     <_>0 1 2 12 -1.0</_>
     <_>1 1 1 12 2.0</_>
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
     <_>6 10 4 2 -1.0</_>
     <_>6 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 6 -1.0</_>
     <_>6 11 4 3 2.0</_>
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
     <_>6 8 1 6 -1.0</_>
     <_>6 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1.0</_>
     <_>4 6 1 1 2.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 5 -1.0</_>
     <_>1 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 1 8 -1.0</_>
     <_>2 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 1 10 -1.0</_>
     <_>1 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 3 2 -1.0</_>
     <_>0 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 2 -1.0</_>
     <_>6 4 1 2 2.0</_>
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
     <_>3 0 2 2 -1.0</_>
     <_>3 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 2 -1.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 4 -1.0</_>
     <_>4 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 12 -1.0</_>
     <_>6 2 1 6 2.0</_>
     <_>7 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 4 -1.0</_>
     <_>6 0 1 2 2.0</_>
     <_>7 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 7 -1.0</_>
     <_>5 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 2 -1.0</_>
     <_>8 0 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 3 -1.0</_>
     <_>9 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 6 -1.0</_>
     <_>4 3 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 6 1 -1.0</_>
     <_>5 8 3 1 2.0</_>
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
     <_>5 5 2 4 -1.0</_>
     <_>6 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 5 2 -1.0</_>
     <_>3 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 9 -1.0</_>
     <_>8 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 1 -1.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 2 -1.0</_>
     <_>12 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 1 -1.0</_>
     <_>7 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 2 -1.0</_>
     <_>8 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 2 -1.0</_>
     <_>12 8 2 1 2.0</_>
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
     <_>8 3 5 6 -1.0</_>
     <_>8 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.0</_>
     <_>8 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 10 8 -1.0</_>
     <_>5 5 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 1 -1.0</_>
     <_>4 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 4 -1.0</_>
     <_>3 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 5 -1.0</_>
     <_>8 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 12 -1.0</_>
     <_>5 8 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 10 2 -1.0</_>
     <_>8 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 2 -1.0</_>
     <_>8 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 6 -1.0</_>
     <_>7 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 4 -1.0</_>
     <_>4 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 12 6 -1.0</_>
     <_>2 5 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 12 -1.0</_>
     <_>7 4 1 4 2.0</_>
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
     <_>0 12 12 2 -1.0</_>
     <_>0 13 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 3 -1.0</_>
     <_>12 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 6 -1.0</_>
     <_>2 1 4 3 2.0</_>
     <_>6 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 4 -1.0</_>
     <_>12 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 3 -1.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 6 2 -1.0</_>
     <_>4 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 1 -1.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 1 -1.0</_>
     <_>9 11 1 1 2.0</_>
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
     <_>4 8 6 4 -1.0</_>
     <_>4 8 3 2 2.0</_>
     <_>7 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 6 -1.0</_>
     <_>3 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 12 -1.0</_>
     <_>4 2 3 6 2.0</_>
     <_>7 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 2 -1.0</_>
     <_>6 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 5 10 -1.0</_>
     <_>7 5 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 5 -1.0</_>
     <_>6 2 3 5 2.0</_>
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
     <_>1 12 10 2 -1.0</_>
     <_>1 12 5 1 2.0</_>
     <_>6 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 4 -1.0</_>
     <_>3 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 2 -1.0</_>
     <_>0 6 1 1 2.0</_>
     <_>1 7 1 1 2.0</_>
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
     <_>2 7 2 2 -1.0</_>
     <_>2 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 2 -1.0</_>
     <_>3 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 2 -1.0</_>
     <_>6 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 4 -1.0</_>
     <_>2 2 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 5 -1.0</_>
     <_>8 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 9 3 -1.0</_>
     <_>0 5 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 6 -1.0</_>
     <_>7 6 2 2 2.0</_>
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
     <_>7 4 4 2 -1.0</_>
     <_>9 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 1 -1.0</_>
     <_>5 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 4 -1.0</_>
     <_>8 1 1 2 2.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 9 4 -1.0</_>
     <_>2 11 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 2 -1.0</_>
     <_>8 1 1 1 2.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 2 -1.0</_>
     <_>4 2 1 1 2.0</_>
     <_>5 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 10 -1.0</_>
     <_>6 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 6 -1.0</_>
     <_>6 3 3 3 2.0</_>
     <_>9 6 3 3 2.0</_>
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
     <_>2 2 4 6 -1.0</_>
     <_>2 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 11 -1.0</_>
     <_>13 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 6 -1.0</_>
     <_>9 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 2 -1.0</_>
     <_>3 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 2 -1.0</_>
     <_>6 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 10 -1.0</_>
     <_>9 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 11 2 -1.0</_>
     <_>1 5 11 1 2.0</_>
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
     <_>10 2 2 12 -1.0</_>
     <_>10 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 7 -1.0</_>
     <_>6 1 1 7 2.0</_>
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
     <_>9 6 4 8 -1.0</_>
     <_>9 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 8 -1.0</_>
     <_>13 6 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 2 -1.0</_>
     <_>8 0 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 2 -1.0</_>
     <_>5 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 2 -1.0</_>
     <_>8 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 2 -1.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 3 2 -1.0</_>
     <_>10 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 3 -1.0</_>
     <_>11 11 2 3 2.0</_>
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
     <_>0 4 1 4 -1.0</_>
     <_>0 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 8 -1.0</_>
     <_>7 0 1 8 2.0</_>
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
     <_>1 7 10 2 -1.0</_>
     <_>1 7 5 1 2.0</_>
     <_>6 8 5 1 2.0</_>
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
     <_>4 4 8 2 -1.0</_>
     <_>8 4 4 2 2.0</_>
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
     <_>6 6 2 4 -1.0</_>
     <_>6 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 2 -1.0</_>
     <_>5 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 3 2 -1.0</_>
     <_>0 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 5 2 -1.0</_>
     <_>4 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 6 -1.0</_>
     <_>12 0 1 3 2.0</_>
     <_>13 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 2 -1.0</_>
     <_>10 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 8 -1.0</_>
     <_>6 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 1 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 1 2 -1.0</_>
     <_>2 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 3 -1.0</_>
     <_>8 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 4 -1.0</_>
     <_>9 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 1 3 -1.0</_>
     <_>0 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 11 -1.0</_>
     <_>1 3 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 9 -1.0</_>
     <_>10 3 3 9 2.0</_>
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
     <_>0 1 12 2 -1.0</_>
     <_>0 2 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 10 -1.0</_>
     <_>5 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 2 -1.0</_>
     <_>0 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 2 -1.0</_>
     <_>8 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 10 -1.0</_>
     <_>1 2 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 11 14 -1.0</_>
     <_>0 7 11 7 2.0</_>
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
     <_>3 10 6 2 -1.0</_>
     <_>3 10 3 1 2.0</_>
     <_>6 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 2 -1.0</_>
     <_>0 5 2 1 2.0</_>
     <_>2 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 14 2 -1.0</_>
     <_>0 5 14 1 2.0</_>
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
     <_>0 0 10 4 -1.0</_>
     <_>0 0 5 2 2.0</_>
     <_>5 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 1 -1.0</_>
     <_>5 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 10 -1.0</_>
     <_>0 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 8 -1.0</_>
     <_>6 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 1 -1.0</_>
     <_>5 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 10 -1.0</_>
     <_>4 8 3 5 2.0</_>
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
     <_>8 7 2 2 -1.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>9 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 8 6 -1.0</_>
     <_>8 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 4 -1.0</_>
     <_>9 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 2 -1.0</_>
     <_>2 10 1 1 2.0</_>
     <_>3 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 10 -1.0</_>
     <_>1 5 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 6 -1.0</_>
     <_>10 4 1 3 2.0</_>
     <_>11 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 3 -1.0</_>
     <_>7 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 1 2 -1.0</_>
     <_>2 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 2 -1.0</_>
     <_>5 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 4 -1.0</_>
     <_>10 8 2 2 2.0</_>
     <_>12 10 2 2 2.0</_>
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
     <_>8 4 2 10 -1.0</_>
     <_>9 4 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 2 -1.0</_>
     <_>0 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 5 2 -1.0</_>
     <_>7 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 7 10 -1.0</_>
     <_>1 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 2 -1.0</_>
     <_>12 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 12 -1.0</_>
     <_>10 2 2 6 2.0</_>
     <_>12 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 6 -1.0</_>
     <_>8 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1.0</_>
     <_>4 1 1 2 2.0</_>
     <_>5 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 6 -1.0</_>
     <_>10 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>8 0 1 3 2.0</_>
     <_>9 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 2 -1.0</_>
     <_>2 0 1 1 2.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 4 -1.0</_>
     <_>4 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 2 -1.0</_>
     <_>5 9 1 1 2.0</_>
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
     <_>3 3 6 10 -1.0</_>
     <_>3 3 3 5 2.0</_>
     <_>6 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 4 -1.0</_>
     <_>7 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 2 -1.0</_>
     <_>3 3 1 1 2.0</_>
     <_>4 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 9 1 -1.0</_>
     <_>4 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 2 -1.0</_>
     <_>12 4 1 1 2.0</_>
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
     <_>8 4 3 4 -1.0</_>
     <_>8 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 1 2 -1.0</_>
     <_>2 8 1 1 2.0</_>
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
     <_>10 11 2 2 -1.0</_>
     <_>11 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 4 -1.0</_>
     <_>9 9 1 2 2.0</_>
     <_>10 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 4 -1.0</_>
     <_>1 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 2 -1.0</_>
     <_>11 12 1 2 2.0</_>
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
     <_>1 2 10 10 -1.0</_>
     <_>1 2 5 5 2.0</_>
     <_>6 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 10 2 -1.0</_>
     <_>1 11 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.0</_>
     <_>6 3 2 3 2.0</_>
     <_>8 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 8 -1.0</_>
     <_>4 6 1 4 2.0</_>
     <_>5 10 1 4 2.0</_>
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
     <_>2 3 12 6 -1.0</_>
     <_>2 6 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 2 -1.0</_>
     <_>7 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 1 -1.0</_>
     <_>7 3 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 14 2 -1.0</_>
     <_>7 4 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 2 -1.0</_>
     <_>1 2 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 8 1 -1.0</_>
     <_>7 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 10 -1.0</_>
     <_>3 2 1 5 2.0</_>
     <_>4 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 5 -1.0</_>
     <_>6 3 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 8 -1.0</_>
     <_>6 5 1 4 2.0</_>
     <_>7 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 11 -1.0</_>
     <_>9 3 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 1 9 -1.0</_>
     <_>5 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 5 4 -1.0</_>
     <_>6 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 3 -1.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 9 4 -1.0</_>
     <_>3 3 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 6 -1.0</_>
     <_>8 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 10 -1.0</_>
     <_>6 2 3 5 2.0</_>
     <_>9 7 3 5 2.0</_>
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
     <_>9 0 4 6 -1.0</_>
     <_>9 0 2 3 2.0</_>
     <_>11 3 2 3 2.0</_>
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
     <_>8 7 2 4 -1.0</_>
     <_>8 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 8 -1.0</_>
     <_>2 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 1 -1.0</_>
     <_>3 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 9 -1.0</_>
     <_>2 2 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 14 4 -1.0</_>
     <_>0 7 7 2 2.0</_>
     <_>7 9 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 8 -1.0</_>
     <_>3 3 2 4 2.0</_>
     <_>5 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>9 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 6 -1.0</_>
     <_>4 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 4 -1.0</_>
     <_>10 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 2 -1.0</_>
     <_>12 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 6 -1.0</_>
     <_>2 3 1 3 2.0</_>
     <_>3 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 6 -1.0</_>
     <_>5 1 3 3 2.0</_>
     <_>8 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 2 -1.0</_>
     <_>6 3 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 8 -1.0</_>
     <_>3 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 4 -1.0</_>
     <_>5 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 10 -1.0</_>
     <_>2 2 4 5 2.0</_>
     <_>6 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 6 -1.0</_>
     <_>4 0 1 3 2.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 4 -1.0</_>
     <_>6 3 1 4 2.0</_>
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
     <_>7 5 6 3 -1.0</_>
     <_>9 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 2 -1.0</_>
     <_>10 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 13 2 -1.0</_>
     <_>0 13 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 10 -1.0</_>
     <_>10 0 1 5 2.0</_>
     <_>11 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 4 -1.0</_>
     <_>4 6 2 2 2.0</_>
     <_>6 8 2 2 2.0</_>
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
     <_>10 7 4 6 -1.0</_>
     <_>10 7 2 3 2.0</_>
     <_>12 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 1 2 -1.0</_>
     <_>1 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 2 -1.0</_>
     <_>11 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 2 5 -1.0</_>
     <_>11 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 7 2 -1.0</_>
     <_>1 4 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 6 -1.0</_>
     <_>1 4 1 3 2.0</_>
     <_>2 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 6 -1.0</_>
     <_>2 2 1 3 2.0</_>
     <_>3 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 2 -1.0</_>
     <_>11 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 4 -1.0</_>
     <_>0 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 4 -1.0</_>
     <_>7 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 2 -1.0</_>
     <_>2 11 2 2 2.0</_>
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
     <_>6 0 2 6 -1.0</_>
     <_>6 0 1 3 2.0</_>
     <_>7 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 6 -1.0</_>
     <_>3 1 4 3 2.0</_>
     <_>7 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.0</_>
     <_>4 7 1 1 2.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 8 -1.0</_>
     <_>10 2 1 4 2.0</_>
     <_>11 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 8 -1.0</_>
     <_>0 7 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 4 -1.0</_>
     <_>8 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 11 -1.0</_>
     <_>7 3 7 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 6 3 -1.0</_>
     <_>4 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 2 -1.0</_>
     <_>3 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 8 5 -1.0</_>
     <_>5 3 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 5 -1.0</_>
     <_>6 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 11 8 -1.0</_>
     <_>1 5 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 4 -1.0</_>
     <_>12 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 4 -1.0</_>
     <_>1 0 1 2 2.0</_>
     <_>2 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 3 -1.0</_>
     <_>6 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 3 -1.0</_>
     <_>7 0 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 4 -1.0</_>
     <_>9 6 4 2 2.0</_>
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
     <_>5 5 2 1 -1.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 6 -1.0</_>
     <_>8 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 10 -1.0</_>
     <_>12 1 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 4 -1.0</_>
     <_>3 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 6 -1.0</_>
     <_>6 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 4 -1.0</_>
     <_>5 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 4 -1.0</_>
     <_>8 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>7 4 1 1 2.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 3 -1.0</_>
     <_>6 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 5 4 -1.0</_>
     <_>3 9 5 2 2.0</_>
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
     <_>0 3 13 10 -1.0</_>
     <_>0 8 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 2 -1.0</_>
     <_>10 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 1 -1.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 3 2 -1.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 12 -1.0</_>
     <_>10 2 1 12 2.0</_>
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
     <_>2 1 10 12 -1.0</_>
     <_>2 1 5 6 2.0</_>
     <_>7 7 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 9 3 -1.0</_>
     <_>5 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 9 2 -1.0</_>
     <_>3 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 9 -1.0</_>
     <_>9 1 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 6 1 -1.0</_>
     <_>7 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 6 -1.0</_>
     <_>6 3 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 6 -1.0</_>
     <_>0 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 2 -1.0</_>
     <_>5 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 1 -1.0</_>
     <_>4 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 3 -1.0</_>
     <_>12 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 10 -1.0</_>
     <_>10 3 2 5 2.0</_>
     <_>12 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 3 -1.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 3 3 -1.0</_>
     <_>4 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 6 -1.0</_>
     <_>10 8 2 6 2.0</_>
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
     <_>2 0 9 4 -1.0</_>
     <_>5 0 3 4 2.0</_>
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
     <_>1 11 6 2 -1.0</_>
     <_>3 11 2 2 2.0</_>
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
     <_>4 3 2 2 -1.0</_>
     <_>4 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 9 -1.0</_>
     <_>6 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 1 -1.0</_>
     <_>3 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 6 -1.0</_>
     <_>7 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 8 -1.0</_>
     <_>5 1 2 4 2.0</_>
     <_>7 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 3 -1.0</_>
     <_>7 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 8 -1.0</_>
     <_>9 2 1 8 2.0</_>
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
     <_>6 3 2 8 -1.0</_>
     <_>6 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 1 -1.0</_>
     <_>11 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 4 -1.0</_>
     <_>8 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 8 -1.0</_>
     <_>1 0 1 8 2.0</_>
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
     <_>0 7 10 2 -1.0</_>
     <_>0 8 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 6 -1.0</_>
     <_>3 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 4 -1.0</_>
     <_>4 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 4 -1.0</_>
     <_>4 9 3 2 2.0</_>
     <_>7 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>8 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 4 -1.0</_>
     <_>0 0 4 2 2.0</_>
     <_>4 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 12 -1.0</_>
     <_>6 7 6 6 2.0</_>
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
     <_>2 4 9 2 -1.0</_>
     <_>5 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 4 -1.0</_>
     <_>1 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 6 -1.0</_>
     <_>10 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 1 -1.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 4 -1.0</_>
     <_>12 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 2 -1.0</_>
     <_>2 8 2 1 2.0</_>
     <_>4 9 2 1 2.0</_>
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
     <_>7 0 2 5 -1.0</_>
     <_>8 0 1 5 2.0</_>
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
     <_>5 0 2 5 -1.0</_>
     <_>6 0 1 5 2.0</_>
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
     <_>2 2 10 10 -1.0</_>
     <_>2 2 5 5 2.0</_>
     <_>7 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 2 -1.0</_>
     <_>6 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 9 6 -1.0</_>
     <_>3 4 9 3 2.0</_>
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
     <_>5 6 2 2 -1.0</_>
     <_>6 6 1 2 2.0</_>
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
     <_>1 12 5 2 -1.0</_>
     <_>1 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 2 -1.0</_>
     <_>4 10 3 1 2.0</_>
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
     <_>3 6 2 4 -1.0</_>
     <_>4 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 8 -1.0</_>
     <_>11 2 1 4 2.0</_>
     <_>12 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 2 -1.0</_>
     <_>11 7 1 1 2.0</_>
     <_>12 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 4 -1.0</_>
     <_>9 1 1 2 2.0</_>
     <_>10 3 1 2 2.0</_>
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
     <_>1 1 2 3 -1.0</_>
     <_>2 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 2 -1.0</_>
     <_>9 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 2 -1.0</_>
     <_>7 10 3 1 2.0</_>
     <_>10 11 3 1 2.0</_>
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
     <_>0 7 2 2 -1.0</_>
     <_>0 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 6 -1.0</_>
     <_>6 8 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 13 -1.0</_>
     <_>5 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 4 -1.0</_>
     <_>0 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 5 -1.0</_>
     <_>7 2 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 6 -1.0</_>
     <_>11 0 1 3 2.0</_>
     <_>12 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 2 -1.0</_>
     <_>9 1 2 1 2.0</_>
     <_>11 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 2 -1.0</_>
     <_>0 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 3 -1.0</_>
     <_>9 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 4 -1.0</_>
     <_>7 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 4 -1.0</_>
     <_>8 2 3 2 2.0</_>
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
     <_>10 6 2 8 -1.0</_>
     <_>11 6 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 1 -1.0</_>
     <_>12 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 2 -1.0</_>
     <_>10 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 2 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 2 -1.0</_>
     <_>11 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 7 6 -1.0</_>
     <_>4 4 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 14 -1.0</_>
     <_>6 0 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 6 -1.0</_>
     <_>11 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 6 -1.0</_>
     <_>0 5 1 3 2.0</_>
     <_>1 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 9 3 -1.0</_>
     <_>8 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 4 -1.0</_>
     <_>13 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 6 -1.0</_>
     <_>5 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 6 -1.0</_>
     <_>10 2 1 3 2.0</_>
     <_>11 5 1 3 2.0</_>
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
     <_>8 1 6 8 -1.0</_>
     <_>8 1 3 4 2.0</_>
     <_>11 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 5 6 -1.0</_>
     <_>8 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 5 2 -1.0</_>
     <_>7 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 12 -1.0</_>
     <_>7 2 1 6 2.0</_>
     <_>8 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 13 -1.0</_>
     <_>8 0 6 13 2.0</_>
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
     <_>8 5 4 4 -1.0</_>
     <_>8 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 12 -1.0</_>
     <_>4 8 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 8 -1.0</_>
     <_>0 8 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 4 -1.0</_>
     <_>0 10 3 2 2.0</_>
     <_>3 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 1 -1.0</_>
     <_>8 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 2 -1.0</_>
     <_>3 6 1 1 2.0</_>
     <_>4 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 10 -1.0</_>
     <_>4 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 4 -1.0</_>
     <_>4 0 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 1 -1.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 1 4 -1.0</_>
     <_>5 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 1 2 -1.0</_>
     <_>0 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 1 10 -1.0</_>
     <_>13 9 1 5 2.0</_>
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
     <_>3 3 8 1 -1.0</_>
     <_>7 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 12 -1.0</_>
     <_>7 8 2 6 2.0</_>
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
     <_>2 5 6 4 -1.0</_>
     <_>2 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 7 2 -1.0</_>
     <_>3 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 1 -1.0</_>
     <_>8 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 4 -1.0</_>
     <_>7 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 3 -1.0</_>
     <_>9 8 2 3 2.0</_>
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
     <_>1 3 3 6 -1.0</_>
     <_>1 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 4 -1.0</_>
     <_>9 10 1 2 2.0</_>
     <_>10 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 6 -1.0</_>
     <_>6 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 8 -1.0</_>
     <_>6 1 3 4 2.0</_>
     <_>9 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 4 -1.0</_>
     <_>5 8 1 2 2.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 10 4 -1.0</_>
     <_>4 9 5 2 2.0</_>
     <_>9 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 4 -1.0</_>
     <_>3 1 1 2 2.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 6 -1.0</_>
     <_>10 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 2 -1.0</_>
     <_>5 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 8 -1.0</_>
     <_>7 6 7 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 1 2 -1.0</_>
     <_>9 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 4 -1.0</_>
     <_>6 5 4 2 2.0</_>
     <_>10 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 2 -1.0</_>
     <_>6 10 3 1 2.0</_>
     <_>9 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 2 -1.0</_>
     <_>3 4 3 1 2.0</_>
     <_>6 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 8 2 -1.0</_>
     <_>0 10 4 1 2.0</_>
     <_>4 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 4 -1.0</_>
     <_>7 6 2 2 2.0</_>
     <_>9 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 9 -1.0</_>
     <_>0 8 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 2 -1.0</_>
     <_>9 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 6 -1.0</_>
     <_>0 8 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 8 -1.0</_>
     <_>6 3 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 6 -1.0</_>
     <_>12 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 4 -1.0</_>
     <_>6 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 10 2 -1.0</_>
     <_>1 8 5 1 2.0</_>
     <_>6 9 5 1 2.0</_>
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
     <_>5 7 4 2 -1.0</_>
     <_>5 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 6 -1.0</_>
     <_>10 1 1 3 2.0</_>
     <_>11 4 1 3 2.0</_>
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
     <_>7 11 2 2 -1.0</_>
     <_>7 12 2 1 2.0</_>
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
     <_>9 1 2 9 -1.0</_>
     <_>10 1 1 9 2.0</_>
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
     <_>10 0 1 6 -1.0</_>
     <_>10 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 1 -1.0</_>
     <_>5 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 5 8 -1.0</_>
     <_>4 7 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 2 -1.0</_>
     <_>10 4 2 1 2.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 1 -1.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 6 -1.0</_>
     <_>5 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 4 -1.0</_>
     <_>7 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 3 8 -1.0</_>
     <_>3 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 2 -1.0</_>
     <_>10 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 12 2 -1.0</_>
     <_>7 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 4 -1.0</_>
     <_>10 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 2 8 -1.0</_>
     <_>1 6 1 4 2.0</_>
     <_>2 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 10 -1.0</_>
     <_>9 4 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 1 2 -1.0</_>
     <_>1 7 1 1 2.0</_>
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
     <_>0 2 8 6 -1.0</_>
     <_>0 5 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 1 -1.0</_>
     <_>3 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 4 -1.0</_>
     <_>9 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 8 6 -1.0</_>
     <_>3 7 4 3 2.0</_>
     <_>7 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 14 -1.0</_>
     <_>3 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 4 -1.0</_>
     <_>3 9 2 2 2.0</_>
     <_>5 11 2 2 2.0</_>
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
     <_>10 10 2 2 -1.0</_>
     <_>10 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 7 -1.0</_>
     <_>9 2 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 2 -1.0</_>
     <_>9 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 4 -1.0</_>
     <_>8 0 1 2 2.0</_>
     <_>9 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.0</_>
     <_>10 0 2 1 2.0</_>
     <_>12 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 2 -1.0</_>
     <_>5 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 9 4 -1.0</_>
     <_>2 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 6 -1.0</_>
     <_>3 2 1 3 2.0</_>
     <_>4 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 2 -1.0</_>
     <_>1 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.0</_>
     <_>0 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 2 -1.0</_>
     <_>4 3 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 2 -1.0</_>
     <_>4 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 8 6 -1.0</_>
     <_>1 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 6 -1.0</_>
     <_>4 6 5 3 2.0</_>
     <_>9 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 1 2 -1.0</_>
     <_>12 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 4 -1.0</_>
     <_>4 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 10 2 -1.0</_>
     <_>7 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 1 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>9 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 4 -1.0</_>
     <_>8 3 2 2 2.0</_>
     <_>10 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 1 -1.0</_>
     <_>6 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 8 -1.0</_>
     <_>3 2 1 4 2.0</_>
     <_>4 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 6 -1.0</_>
     <_>5 4 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 1 -1.0</_>
     <_>7 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 5 -1.0</_>
     <_>9 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.0</_>
     <_>6 7 2 1 2.0</_>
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
     <_>7 8 2 2 -1.0</_>
     <_>7 8 1 1 2.0</_>
     <_>8 9 1 1 2.0</_>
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
     <_>9 2 1 10 -1.0</_>
     <_>9 7 1 5 2.0</_>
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
     <_>7 1 6 6 -1.0</_>
     <_>9 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 1 -1.0</_>
     <_>7 0 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 1 -1.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 2 -1.0</_>
     <_>12 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 2 -1.0</_>
     <_>4 6 3 1 2.0</_>
     <_>7 7 3 1 2.0</_>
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
     <_>8 2 1 6 -1.0</_>
     <_>8 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 7 -1.0</_>
     <_>13 5 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 2 -1.0</_>
     <_>6 1 2 2 2.0</_>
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
     <_>9 2 2 12 -1.0</_>
     <_>9 2 1 6 2.0</_>
     <_>10 8 1 6 2.0</_>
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
     <_>8 11 2 2 -1.0</_>
     <_>8 11 1 1 2.0</_>
     <_>9 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 3 1 -1.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 2 -1.0</_>
     <_>1 13 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 10 -1.0</_>
     <_>6 3 2 5 2.0</_>
     <_>8 8 2 5 2.0</_>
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
     <_>12 8 2 4 -1.0</_>
     <_>12 8 1 2 2.0</_>
     <_>13 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 2 -1.0</_>
     <_>9 12 2 1 2.0</_>
     <_>11 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 5 2 -1.0</_>
     <_>2 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 2 4 -1.0</_>
     <_>1 10 1 2 2.0</_>
     <_>2 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 12 -1.0</_>
     <_>1 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 9 -1.0</_>
     <_>10 2 4 9 2.0</_>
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
     <_>7 7 2 2 -1.0</_>
     <_>7 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 2 -1.0</_>
     <_>2 10 2 1 2.0</_>
     <_>4 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 2 -1.0</_>
     <_>3 6 5 1 2.0</_>
     <_>8 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 14 -1.0</_>
     <_>5 0 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 5 -1.0</_>
     <_>6 3 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 6 -1.0</_>
     <_>5 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 4 -1.0</_>
     <_>7 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 4 -1.0</_>
     <_>3 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 7 10 -1.0</_>
     <_>4 8 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 12 -1.0</_>
     <_>3 2 1 6 2.0</_>
     <_>4 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 4 -1.0</_>
     <_>4 0 5 2 2.0</_>
     <_>9 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 10 -1.0</_>
     <_>1 5 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 1 8 -1.0</_>
     <_>1 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 14 -1.0</_>
     <_>5 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 4 -1.0</_>
     <_>2 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 2 -1.0</_>
     <_>1 8 1 1 2.0</_>
     <_>2 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 2 -1.0</_>
     <_>10 6 2 1 2.0</_>
     <_>12 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 2 -1.0</_>
     <_>12 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 2 -1.0</_>
     <_>6 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 2 -1.0</_>
     <_>4 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 4 -1.0</_>
     <_>4 7 1 2 2.0</_>
     <_>5 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 2 -1.0</_>
     <_>2 5 6 1 2.0</_>
     <_>8 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 7 -1.0</_>
     <_>7 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 4 -1.0</_>
     <_>1 0 5 2 2.0</_>
     <_>6 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 4 -1.0</_>
     <_>2 4 3 2 2.0</_>
     <_>5 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 14 2 -1.0</_>
     <_>0 8 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 6 -1.0</_>
     <_>3 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 10 -1.0</_>
     <_>1 4 1 10 2.0</_>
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
     <_>5 3 4 10 -1.0</_>
     <_>5 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 2 -1.0</_>
     <_>7 11 3 1 2.0</_>
     <_>10 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 1 -1.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 6 -1.0</_>
     <_>3 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 6 -1.0</_>
     <_>8 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 3 -1.0</_>
     <_>3 6 1 3 2.0</_>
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
     <_>1 0 10 11 -1.0</_>
     <_>6 0 5 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 6 -1.0</_>
     <_>0 3 7 3 2.0</_>
     <_>7 6 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 12 -1.0</_>
     <_>4 1 4 6 2.0</_>
     <_>8 7 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 12 -1.0</_>
     <_>2 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 1 -1.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 10 -1.0</_>
     <_>12 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 9 -1.0</_>
     <_>12 0 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 4 -1.0</_>
     <_>7 6 1 2 2.0</_>
     <_>8 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 6 -1.0</_>
     <_>4 6 3 3 2.0</_>
     <_>7 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 2 -1.0</_>
     <_>12 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 8 -1.0</_>
     <_>0 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 3 -1.0</_>
     <_>4 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 8 -1.0</_>
     <_>6 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 3 -1.0</_>
     <_>6 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 4 -1.0</_>
     <_>4 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 10 8 -1.0</_>
     <_>7 6 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 2 -1.0</_>
     <_>4 4 2 1 2.0</_>
     <_>6 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 4 -1.0</_>
     <_>4 3 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 6 -1.0</_>
     <_>4 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 2 -1.0</_>
     <_>1 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 6 -1.0</_>
     <_>4 5 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 2 -1.0</_>
     <_>7 5 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 1 -1.0</_>
     <_>7 0 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 6 -1.0</_>
     <_>8 2 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 9 -1.0</_>
     <_>11 3 1 3 2.0</_>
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
     <_>1 3 3 8 -1.0</_>
     <_>1 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 14 -1.0</_>
     <_>2 7 8 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 10 -1.0</_>
     <_>2 0 1 5 2.0</_>
     <_>3 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 4 -1.0</_>
     <_>2 0 6 2 2.0</_>
     <_>8 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 1 2 -1.0</_>
     <_>5 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 4 -1.0</_>
     <_>5 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 2 -1.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 4 -1.0</_>
     <_>8 9 2 2 2.0</_>
     <_>10 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 11 -1.0</_>
     <_>3 2 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 2 -1.0</_>
     <_>7 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 1 4 -1.0</_>
     <_>7 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 5 2 -1.0</_>
     <_>5 11 5 1 2.0</_>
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
     <_>10 11 4 2 -1.0</_>
     <_>10 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 6 -1.0</_>
     <_>2 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 7 -1.0</_>
     <_>1 3 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 12 -1.0</_>
     <_>10 1 4 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 8 -1.0</_>
     <_>0 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 1 2 -1.0</_>
     <_>11 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 5 -1.0</_>
     <_>9 4 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 1 -1.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 12 -1.0</_>
     <_>12 1 1 6 2.0</_>
     <_>13 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 4 -1.0</_>
     <_>7 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 2 -1.0</_>
     <_>8 1 4 1 2.0</_>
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
     <_>6 2 4 12 -1.0</_>
     <_>6 2 2 6 2.0</_>
     <_>8 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 4 -1.0</_>
     <_>10 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 9 4 -1.0</_>
     <_>1 11 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 8 -1.0</_>
     <_>3 4 4 4 2.0</_>
     <_>7 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 2 -1.0</_>
     <_>6 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 8 4 -1.0</_>
     <_>3 12 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 13 -1.0</_>
     <_>9 0 3 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 1 -1.0</_>
     <_>9 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 6 -1.0</_>
     <_>6 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 2 -1.0</_>
     <_>1 11 1 1 2.0</_>
     <_>2 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 6 -1.0</_>
     <_>3 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 5 -1.0</_>
     <_>6 2 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 5 -1.0</_>
     <_>8 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 5 -1.0</_>
     <_>7 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 2 -1.0</_>
     <_>6 2 2 1 2.0</_>
     <_>8 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 2 -1.0</_>
     <_>4 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 2 2 -1.0</_>
     <_>4 10 1 1 2.0</_>
     <_>5 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 4 -1.0</_>
     <_>5 9 1 2 2.0</_>
     <_>6 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 5 -1.0</_>
     <_>4 0 3 5 2.0</_>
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
     <_>12 6 1 8 -1.0</_>
     <_>12 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 6 -1.0</_>
     <_>5 4 4 6 2.0</_>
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
     <_>4 3 2 2 -1.0</_>
     <_>5 3 1 2 2.0</_>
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
     <_>3 2 11 2 -1.0</_>
     <_>3 3 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 6 -1.0</_>
     <_>5 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 5 6 -1.0</_>
     <_>3 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 4 -1.0</_>
     <_>6 8 1 2 2.0</_>
     <_>7 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 4 -1.0</_>
     <_>1 0 4 2 2.0</_>
     <_>5 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 6 -1.0</_>
     <_>0 4 1 3 2.0</_>
     <_>1 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 12 -1.0</_>
     <_>0 2 2 6 2.0</_>
     <_>2 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 4 -1.0</_>
     <_>2 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 10 -1.0</_>
     <_>1 3 1 5 2.0</_>
     <_>2 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 4 -1.0</_>
     <_>9 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 2 -1.0</_>
     <_>5 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 8 -1.0</_>
     <_>1 2 1 4 2.0</_>
     <_>2 6 1 4 2.0</_>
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
     <_>11 7 2 2 -1.0</_>
     <_>11 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 2 -1.0</_>
     <_>8 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 7 2 -1.0</_>
     <_>5 8 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 8 -1.0</_>
     <_>3 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 5 10 -1.0</_>
     <_>4 8 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 6 -1.0</_>
     <_>1 9 4 3 2.0</_>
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
     <_>1 0 4 8 -1.0</_>
     <_>1 0 2 4 2.0</_>
     <_>3 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 4 -1.0</_>
     <_>1 7 6 2 2.0</_>
     <_>7 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 4 -1.0</_>
     <_>11 0 3 4 2.0</_>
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
     <_>5 6 3 2 -1.0</_>
     <_>6 6 1 2 2.0</_>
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
     <_>7 6 2 2 -1.0</_>
     <_>8 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 1 -1.0</_>
     <_>13 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 6 -1.0</_>
     <_>5 0 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 2 2 -1.0</_>
     <_>2 11 1 1 2.0</_>
     <_>3 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 8 -1.0</_>
     <_>2 4 4 4 2.0</_>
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
     <_>5 8 4 6 -1.0</_>
     <_>5 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 4 -1.0</_>
     <_>7 6 3 2 2.0</_>
     <_>10 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 4 -1.0</_>
     <_>0 0 3 2 2.0</_>
     <_>3 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1.0</_>
     <_>5 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 2 -1.0</_>
     <_>11 2 1 1 2.0</_>
     <_>12 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 6 -1.0</_>
     <_>6 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 3 -1.0</_>
     <_>5 8 1 3 2.0</_>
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
     <_>3 0 3 12 -1.0</_>
     <_>3 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1.0</_>
     <_>9 9 2 1 2.0</_>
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
     <_>2 11 10 3 -1.0</_>
     <_>7 11 5 3 2.0</_>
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
     <_>7 2 6 11 -1.0</_>
     <_>10 2 3 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 6 -1.0</_>
     <_>2 0 6 3 2.0</_>
     <_>8 3 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 2 -1.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 4 -1.0</_>
     <_>5 4 1 2 2.0</_>
     <_>6 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 8 -1.0</_>
     <_>0 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 12 -1.0</_>
     <_>7 2 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 9 -1.0</_>
     <_>10 3 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 8 -1.0</_>
     <_>4 6 3 4 2.0</_>
     <_>7 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 1 6 -1.0</_>
     <_>11 9 1 3 2.0</_>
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
     <_>4 6 6 6 -1.0</_>
     <_>4 8 6 2 2.0</_>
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
     <_>4 3 6 6 -1.0</_>
     <_>7 3 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 2 -1.0</_>
     <_>8 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 3 3 -1.0</_>
     <_>1 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 6 -1.0</_>
     <_>3 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 10 4 -1.0</_>
     <_>1 6 5 2 2.0</_>
     <_>6 8 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 2 -1.0</_>
     <_>4 8 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 2 -1.0</_>
     <_>5 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 2 -1.0</_>
     <_>6 10 2 1 2.0</_>
     <_>8 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 4 -1.0</_>
     <_>12 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 1 -1.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 2 -1.0</_>
     <_>8 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 5 -1.0</_>
     <_>9 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 3 -1.0</_>
     <_>7 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 1 -1.0</_>
     <_>10 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 14 -1.0</_>
     <_>12 0 1 7 2.0</_>
     <_>13 7 1 7 2.0</_>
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
     <_>4 4 6 1 -1.0</_>
     <_>7 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 2 -1.0</_>
     <_>1 9 1 1 2.0</_>
     <_>2 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 14 -1.0</_>
     <_>4 0 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 6 -1.0</_>
     <_>2 6 2 3 2.0</_>
     <_>4 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 2 -1.0</_>
     <_>0 3 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 2 -1.0</_>
     <_>0 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 2 -1.0</_>
     <_>5 9 6 1 2.0</_>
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
     <_>10 10 4 4 -1.0</_>
     <_>12 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 10 2 -1.0</_>
     <_>2 13 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 4 -1.0</_>
     <_>5 4 4 2 2.0</_>
     <_>9 6 4 2 2.0</_>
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
     <_>7 6 7 6 -1.0</_>
     <_>7 9 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 9 -1.0</_>
     <_>7 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 6 -1.0</_>
     <_>4 1 5 3 2.0</_>
     <_>9 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 1 4 -1.0</_>
     <_>11 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 2 -1.0</_>
     <_>4 2 1 1 2.0</_>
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
     <_>13 11 1 2 -1.0</_>
     <_>13 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 6 -1.0</_>
     <_>5 1 1 3 2.0</_>
     <_>6 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 2 1 -1.0</_>
     <_>4 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 14 2 -1.0</_>
     <_>7 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 4 -1.0</_>
     <_>6 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 8 -1.0</_>
     <_>9 5 1 8 2.0</_>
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
     <_>2 10 8 2 -1.0</_>
     <_>6 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 2 -1.0</_>
     <_>0 6 3 1 2.0</_>
     <_>3 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 3 8 -1.0</_>
     <_>1 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 10 8 -1.0</_>
     <_>0 10 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 2 -1.0</_>
     <_>4 11 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 4 -1.0</_>
     <_>9 0 4 4 2.0</_>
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
     <_>6 4 4 10 -1.0</_>
     <_>6 4 2 5 2.0</_>
     <_>8 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 2 -1.0</_>
     <_>7 9 1 1 2.0</_>
     <_>8 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 2 -1.0</_>
     <_>7 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 6 -1.0</_>
     <_>8 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 5 -1.0</_>
     <_>3 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 12 -1.0</_>
     <_>0 2 1 6 2.0</_>
     <_>1 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 10 2 -1.0</_>
     <_>1 13 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 10 -1.0</_>
     <_>2 3 1 5 2.0</_>
     <_>3 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 1 -1.0</_>
     <_>5 0 2 1 2.0</_>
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
     <_>9 4 3 4 -1.0</_>
     <_>9 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 2 -1.0</_>
     <_>6 8 3 1 2.0</_>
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
     <_>9 13 2 1 -1.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 2 -1.0</_>
     <_>6 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 8 -1.0</_>
     <_>6 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 4 -1.0</_>
     <_>8 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 6 -1.0</_>
     <_>4 4 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 8 -1.0</_>
     <_>2 6 3 4 2.0</_>
     <_>5 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1.0</_>
     <_>1 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 1 -1.0</_>
     <_>3 4 2 1 2.0</_>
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
     <_>5 12 6 1 -1.0</_>
     <_>8 12 3 1 2.0</_>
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
     <_>10 0 2 4 -1.0</_>
     <_>10 0 1 2 2.0</_>
     <_>11 2 1 2 2.0</_>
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
     <_>8 2 2 2 -1.0</_>
     <_>9 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 4 -1.0</_>
     <_>10 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 9 1 -1.0</_>
     <_>5 13 3 1 2.0</_>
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
     <_>2 12 4 2 -1.0</_>
     <_>2 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 1 -1.0</_>
     <_>9 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 2 -1.0</_>
     <_>4 10 6 1 2.0</_>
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
     <_>12 7 2 5 -1.0</_>
     <_>13 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 1 3 -1.0</_>
     <_>2 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 2 -1.0</_>
     <_>7 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 2 -1.0</_>
     <_>9 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 8 4 -1.0</_>
     <_>0 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 13 2 -1.0</_>
     <_>0 4 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 6 -1.0</_>
     <_>4 4 1 3 2.0</_>
     <_>5 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 10 -1.0</_>
     <_>5 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 14 -1.0</_>
     <_>0 0 3 7 2.0</_>
     <_>3 7 3 7 2.0</_>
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
     <_>7 10 2 2 -1.0</_>
     <_>7 10 1 1 2.0</_>
     <_>8 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 4 2 -1.0</_>
     <_>6 11 2 1 2.0</_>
     <_>8 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 9 2 -1.0</_>
     <_>3 13 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 2 -1.0</_>
     <_>10 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 4 -1.0</_>
     <_>7 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 2 -1.0</_>
     <_>4 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 2 -1.0</_>
     <_>7 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 1 -1.0</_>
     <_>4 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 6 -1.0</_>
     <_>6 0 3 3 2.0</_>
     <_>9 3 3 3 2.0</_>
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
     <_>6 3 8 2 -1.0</_>
     <_>6 3 4 1 2.0</_>
     <_>10 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 13 8 -1.0</_>
     <_>0 5 13 4 2.0</_>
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
     <_>2 3 2 6 -1.0</_>
     <_>3 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 8 -1.0</_>
     <_>1 6 3 4 2.0</_>
     <_>4 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 12 -1.0</_>
     <_>3 2 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 12 1 -1.0</_>
     <_>6 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 6 -1.0</_>
     <_>8 8 1 3 2.0</_>
     <_>9 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 7 -1.0</_>
     <_>7 3 1 7 2.0</_>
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
     <_>10 1 2 2 -1.0</_>
     <_>11 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 2 -1.0</_>
     <_>9 10 4 1 2.0</_>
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
     <_>7 3 2 4 -1.0</_>
     <_>8 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.0</_>
     <_>8 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 3 -1.0</_>
     <_>4 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 2 -1.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 2 -1.0</_>
     <_>12 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 9 -1.0</_>
     <_>5 4 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 6 -1.0</_>
     <_>5 5 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 10 -1.0</_>
     <_>2 4 2 5 2.0</_>
     <_>4 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 5 -1.0</_>
     <_>6 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 5 -1.0</_>
     <_>8 3 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 3 -1.0</_>
     <_>8 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 8 2 -1.0</_>
     <_>7 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 4 -1.0</_>
     <_>2 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 1 -1.0</_>
     <_>9 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 3 -1.0</_>
     <_>4 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 2 -1.0</_>
     <_>10 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 4 4 -1.0</_>
     <_>3 12 4 2 2.0</_>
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
     <_>0 3 2 4 -1.0</_>
     <_>0 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 7 8 -1.0</_>
     <_>7 5 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 11 2 -1.0</_>
     <_>2 9 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 8 -1.0</_>
     <_>12 6 2 4 2.0</_>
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
     <_>1 0 6 6 -1.0</_>
     <_>4 0 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 3 -1.0</_>
     <_>2 5 2 1 2.0</_>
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
     <_>4 0 1 6 -1.0</_>
     <_>4 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 4 -1.0</_>
     <_>3 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 10 -1.0</_>
     <_>5 5 4 5 2.0</_>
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
     <_>7 12 3 2 -1.0</_>
     <_>7 13 3 1 2.0</_>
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
     <_>3 5 4 1 -1.0</_>
     <_>5 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 8 -1.0</_>
     <_>4 2 2 4 2.0</_>
     <_>6 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 2 -1.0</_>
     <_>4 5 2 1 2.0</_>
     <_>6 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 2 -1.0</_>
     <_>2 4 3 1 2.0</_>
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
     <_>10 11 1 2 -1.0</_>
     <_>10 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 6 -1.0</_>
     <_>12 8 1 3 2.0</_>
     <_>13 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 5 4 -1.0</_>
     <_>6 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 2 -1.0</_>
     <_>0 4 4 1 2.0</_>
     <_>4 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 4 -1.0</_>
     <_>0 1 1 2 2.0</_>
     <_>1 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 6 2 -1.0</_>
     <_>5 7 3 1 2.0</_>
     <_>8 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 3 -1.0</_>
     <_>8 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 9 -1.0</_>
     <_>9 3 2 3 2.0</_>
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
     <_>0 1 2 11 -1.0</_>
     <_>1 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 2 -1.0</_>
     <_>12 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 6 -1.0</_>
     <_>9 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 10 -1.0</_>
     <_>2 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 2 -1.0</_>
     <_>4 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 14 -1.0</_>
     <_>8 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 5 2 -1.0</_>
     <_>7 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1.0</_>
     <_>10 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 1 2 -1.0</_>
     <_>4 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 4 -1.0</_>
     <_>5 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 2 -1.0</_>
     <_>4 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 6 -1.0</_>
     <_>11 3 1 3 2.0</_>
     <_>12 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 12 -1.0</_>
     <_>9 0 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 3 -1.0</_>
     <_>7 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 5 2 -1.0</_>
     <_>0 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 10 -1.0</_>
     <_>13 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 3 -1.0</_>
     <_>8 8 6 3 2.0</_>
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
     <_>5 2 2 4 -1.0</_>
     <_>5 2 1 2 2.0</_>
     <_>6 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 2 -1.0</_>
     <_>8 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 5 9 -1.0</_>
     <_>8 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 1 -1.0</_>
     <_>1 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 2 -1.0</_>
     <_>2 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 2 -1.0</_>
     <_>1 10 2 1 2.0</_>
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
     <_>4 1 8 7 -1.0</_>
     <_>8 1 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 2 -1.0</_>
     <_>8 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 4 -1.0</_>
     <_>8 9 3 2 2.0</_>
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
     <_>2 11 3 2 -1.0</_>
     <_>2 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 2 -1.0</_>
     <_>0 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 4 -1.0</_>
     <_>7 7 1 2 2.0</_>
     <_>8 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 12 -1.0</_>
     <_>2 0 2 12 2.0</_>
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
     <_>6 3 2 10 -1.0</_>
     <_>6 3 1 5 2.0</_>
     <_>7 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 6 -1.0</_>
     <_>9 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 2 -1.0</_>
     <_>10 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 2 -1.0</_>
     <_>9 6 2 1 2.0</_>
     <_>11 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 4 -1.0</_>
     <_>10 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 12 -1.0</_>
     <_>10 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 1 -1.0</_>
     <_>2 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 1 4 -1.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 14 -1.0</_>
     <_>7 0 1 7 2.0</_>
     <_>8 7 1 7 2.0</_>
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
     <_>8 6 1 2 -1.0</_>
     <_>8 7 1 1 2.0</_>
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
     <_>7 1 4 10 -1.0</_>
     <_>7 1 2 5 2.0</_>
     <_>9 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 1 -1.0</_>
     <_>5 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 2 -1.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 4 -1.0</_>
     <_>8 3 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 6 -1.0</_>
     <_>8 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 6 -1.0</_>
     <_>12 4 2 6 2.0</_>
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
     <_>9 2 2 5 -1.0</_>
     <_>10 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 6 -1.0</_>
     <_>3 1 1 3 2.0</_>
     <_>4 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 6 -1.0</_>
     <_>9 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 9 2 -1.0</_>
     <_>0 6 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 1 -1.0</_>
     <_>6 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 6 4 -1.0</_>
     <_>1 11 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 8 -1.0</_>
     <_>2 0 4 4 2.0</_>
     <_>6 4 4 4 2.0</_>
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
     <_>9 3 2 1 -1.0</_>
     <_>10 3 1 1 2.0</_>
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
     <_>7 9 2 4 -1.0</_>
     <_>7 9 1 2 2.0</_>
     <_>8 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 7 8 -1.0</_>
     <_>5 5 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 8 -1.0</_>
     <_>6 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 4 -1.0</_>
     <_>5 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 4 -1.0</_>
     <_>7 9 2 2 2.0</_>
     <_>9 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 1 -1.0</_>
     <_>10 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 12 -1.0</_>
     <_>1 2 1 6 2.0</_>
     <_>2 8 1 6 2.0</_>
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
     <_>1 0 8 1 -1.0</_>
     <_>5 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 1 -1.0</_>
     <_>12 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 2 -1.0</_>
     <_>6 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 2 -1.0</_>
     <_>4 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 5 2 -1.0</_>
     <_>2 13 5 1 2.0</_>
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
     <_>0 6 8 2 -1.0</_>
     <_>0 6 4 1 2.0</_>
     <_>4 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 1 -1.0</_>
     <_>6 5 6 1 2.0</_>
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
     <_>2 6 3 3 -1.0</_>
     <_>3 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 2 -1.0</_>
     <_>2 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 7 -1.0</_>
     <_>10 5 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 10 2 -1.0</_>
     <_>2 7 5 1 2.0</_>
     <_>7 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 4 -1.0</_>
     <_>2 1 6 2 2.0</_>
     <_>8 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.0</_>
     <_>0 12 3 1 2.0</_>
     <_>3 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 5 8 -1.0</_>
     <_>9 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 2 -1.0</_>
     <_>10 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 2 -1.0</_>
     <_>7 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 8 -1.0</_>
     <_>0 10 1 4 2.0</_>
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
  </features>
 </cascade>
</opencv_storage>
