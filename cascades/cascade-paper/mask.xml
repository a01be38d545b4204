<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>14</height>
  <width>14</width>
  <stageParams>
   <maxWeakCount>36</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>7</maxWeakCount>
    <stageThreshold>-0.80575395</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.12525284 0 -1 1 -0.16074917 -2 -3 2 0.008948356</internalNodes>
      <leafValues>-0.585168 0.1736997 0.90040743 0.18660288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.019930584 0 -1 4 -0.065928265 -2 -3 5 0.17170367</internalNodes>
      <leafValues>0.5289264 -0.2831448 0.1197278 0.81926256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.12519611 0 -1 7 0.025144 -2 -3 8 -0.00060512626</internalNodes>
      <leafValues>-0.90916294 1.0 0.3888102 -0.19141349</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.013711796 0 -1 10 -0.0073992037 -2 -3 11 0.1887637</internalNodes>
      <leafValues>0.24798332 -0.31854013 0.16786784 0.8788973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.00072403415 0 -1 13 0.043710075 -2 -3 14 -0.0014798524</internalNodes>
      <leafValues>-0.3601351 0.2434743 0.36731407 -0.14490393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.24610582 0 -1 16 0.07485083 -2 -3 17 -0.0145052355</internalNodes>
      <leafValues>-0.4220065 0.21870822 0.7192945 0.058443863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.018200364 0 -1 19 -0.0057611493 -2 -3 20 0.0060673924</internalNodes>
      <leafValues>0.08218776 -0.5720102 -0.013509795 0.4241088</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>12</maxWeakCount>
    <stageThreshold>-0.9112209</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 21 0.14802642 0 -1 22 0.011274996 -2 -3 23 -0.00862493</internalNodes>
      <leafValues>-0.36256325 0.35603714 0.8710602 0.20320855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0759283 0 -1 25 -0.03652589 -2 -3 26 0.028125316</internalNodes>
      <leafValues>0.5015323 -0.22817191 0.18742295 0.82016826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.27701855 0 -1 28 -0.0029724508 -2 -3 29 0.0024367704</internalNodes>
      <leafValues>-0.02687045 -0.63923484 -0.04150008 0.44956586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0008864368 0 -1 31 -0.012309011 -2 -3 32 0.19976701</internalNodes>
      <leafValues>0.44416445 -0.034220167 -0.41177115 0.5046787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0030763985 0 -1 34 -0.028824374 -2 -3 35 0.05800508</internalNodes>
      <leafValues>-0.5743977 0.29549238 -0.31625512 0.17806372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.015787 0 -1 37 -0.056402534 -2 -3 38 -0.08738498</internalNodes>
      <leafValues>0.7512937 0.16145563 -0.2813162 0.14013228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.0040171198 0 -1 40 0.0037085107 -2 -3 41 -0.082096055</internalNodes>
      <leafValues>-0.30762875 0.14368372 -0.545116 0.32085472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.032795772 0 -1 43 -0.017272566 -2 -3 44 -0.003306202</internalNodes>
      <leafValues>0.39140552 -0.24721043 0.25941998 -0.25305733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0036040067 0 -1 46 -0.057075463 -2 -3 47 -0.117215246</internalNodes>
      <leafValues>-0.5776275 0.48731467 -0.57394505 0.10969966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.032972015 0 -1 49 -0.016821891 -2 -3 50 0.006120922</internalNodes>
      <leafValues>0.2415816 -0.10381159 -0.8690579 0.6282461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.033636346 0 -1 52 0.026064906 -2 -3 53 -0.0011146278</internalNodes>
      <leafValues>-0.22506529 0.39631936 0.44024137 -0.026243906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0002837552 0 -1 55 0.03879601 -2 -3 56 -0.0074271415</internalNodes>
      <leafValues>0.020218512 0.5261575 0.38070494 -0.27384827</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>16</maxWeakCount>
    <stageThreshold>-0.81195414</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 57 0.15465185 0 -1 58 -0.059561297 -2 -3 59 -0.003307868</internalNodes>
      <leafValues>-0.28755364 0.22953737 0.87472284 0.3</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.0035357224 0 -1 61 -0.009689689 -2 -3 62 -0.010394935</internalNodes>
      <leafValues>-0.19151737 0.5365802 0.21747915 -0.35800916</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.17266266 0 -1 64 -0.092202045 -2 -3 65 -0.04762534</internalNodes>
      <leafValues>0.4536752 -0.17673534 -0.40159854 0.65210104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0011339819 0 -1 67 -0.107843496 -2 -3 68 -0.00017697204</internalNodes>
      <leafValues>0.3326271 -0.36388463 0.334043 -0.20968276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.006527261 0 -1 70 0.012342911 -2 -3 71 0.035930026</internalNodes>
      <leafValues>-0.01987028 0.50437456 -0.5792109 0.11855614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.23940215 0 -1 73 0.0015842952 -2 -3 74 -0.036019757</internalNodes>
      <leafValues>-0.57658947 -0.076289065 0.504254 0.021083524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.004406998 0 -1 76 -0.00011649533 -2 -3 77 0.0017917417</internalNodes>
      <leafValues>0.06299923 -0.37703565 -0.22897002 0.41554108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 -0.0025400708 0 -1 79 -0.086006075 -2 -3 80 -0.0014420366</internalNodes>
      <leafValues>-0.85675853 0.44054577 0.104610346 -0.21562967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 0.012666507 0 -1 82 0.0030177615 -2 -3 83 0.0016007293</internalNodes>
      <leafValues>-0.069146134 0.25002015 -0.69079405 -0.063154235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.015394512 0 -1 85 -0.02577379 -2 -3 86 0.0011416057</internalNodes>
      <leafValues>0.87561333 -0.74593693 -0.111281134 0.18194085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.005455805 0 -1 88 -0.101142764 -2 -3 89 -0.0006687052</internalNodes>
      <leafValues>-0.29918668 0.39866033 0.082272924 -0.26648116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 -0.012651656 0 -1 91 0.013476413 -2 -3 92 0.0003852559</internalNodes>
      <leafValues>-0.60621864 0.673632 -0.07988327 0.21914577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 0.0045173094 0 -1 94 0.0039435346 -2 -3 95 -0.045175433</internalNodes>
      <leafValues>0.120771214 -0.5536778 -0.48882324 0.05778957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 0.0011409589 0 -1 97 -0.0026657018 -2 -3 98 0.002509627</internalNodes>
      <leafValues>0.19305348 -0.26349616 0.32216284 -0.33917844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 99 -0.0009525334 0 -1 100 -0.005003264 -2 -3 101 -0.33330888</internalNodes>
      <leafValues>-0.63214296 0.3428867 0.2877554 -0.15020342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0009825602 0 -1 102 -0.0011780271 -2 -3 103 -0.010772778</internalNodes>
      <leafValues>0.08042632 -0.29815263 -0.43978208 0.30744928</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>19</maxWeakCount>
    <stageThreshold>-0.71277356</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 104 0.087534964 0 -1 105 0.001192311 -2 -3 106 -0.15102899</internalNodes>
      <leafValues>-0.22431865 0.23857868 -0.6103896 0.75569177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.052403424 0 -1 108 0.004162097 -2 -3 109 0.05930008</internalNodes>
      <leafValues>-0.2509573 0.20173068 -0.05057206 0.75797546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.00014143715 0 -1 111 -0.020476107 -2 -3 112 -0.016989673</internalNodes>
      <leafValues>0.46673244 -0.001497101 0.076864645 -0.47371992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0012830407 0 -1 114 -0.024575185 -2 -3 115 -0.042134564</internalNodes>
      <leafValues>0.26676714 -0.3230372 -0.7353955 0.17487137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 -0.021995662 0 -1 117 0.21515803 -2 -3 118 -0.0036948635</internalNodes>
      <leafValues>-0.17136504 0.30912784 0.58580875 -0.64398295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.0008238106 0 -1 120 -0.27852017 -2 -3 121 -0.019635145</internalNodes>
      <leafValues>-0.7411017 0.2464734 0.16367944 -0.26023123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0050239298 0 -1 123 0.007667804 -2 -3 124 -0.027695902</internalNodes>
      <leafValues>-0.30937433 0.113402076 -0.19542962 0.36074233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.02219199 0 -1 126 -0.009735267 -2 -3 127 0.0019976276</internalNodes>
      <leafValues>0.11526344 -0.24161328 0.43567115 -0.44546416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -0.00036524126 0 -1 129 -0.003266018 -2 -3 130 -0.020316914</internalNodes>
      <leafValues>-0.3519099 0.20322096 -0.24822477 0.35741842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0050306637 0 -1 132 -0.118619494 -2 -3 133 -0.0071812086</internalNodes>
      <leafValues>-0.3775791 0.2627033 0.13010769 -0.32656798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.0069197696 0 -1 135 -0.0065215924 -2 -3 136 -0.011568583</internalNodes>
      <leafValues>0.5741506 -0.57939565 -0.33298105 0.0934286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.019520722 0 -1 138 0.00021516382 -2 -3 55 0.0067132176</internalNodes>
      <leafValues>-0.10149884 0.5427323 -0.30949137 0.071603805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.061724544 0 -1 140 -0.00054873206 -2 -3 141 0.05179829</internalNodes>
      <leafValues>0.1379402 -0.15569998 -0.80604684 0.42502698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 -0.0035358998 0 -1 134 0.0055788253 -2 -3 143 -0.10046586</internalNodes>
      <leafValues>0.24208759 -0.42850295 -0.2842269 0.13754646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.0011741017 0 -1 145 0.0001829123 -2 -3 146 0.0058762515</internalNodes>
      <leafValues>-0.09249991 0.29486835 -0.21651514 0.27742794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.003406453 0 -1 148 0.028138973 -2 -3 149 -0.036256783</internalNodes>
      <leafValues>-0.6186846 0.65471846 -0.37139705 0.088503785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 -0.0043994663 0 -1 151 -0.007701231 -2 -3 152 -0.005409059</internalNodes>
      <leafValues>-0.08747305 0.42895 -0.8812621 -0.059801314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 -0.04896581 0 -1 154 0.015521428 -2 -3 155 -0.007908635</internalNodes>
      <leafValues>-0.022492772 -0.65441245 0.44875792 -0.75879085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 0.0078014387 0 -1 157 0.0011852323 -2 -3 158 0.12581581</internalNodes>
      <leafValues>-0.055975765 0.22012322 -0.63554263 1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>21</maxWeakCount>
    <stageThreshold>-0.6653276</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 159 0.12838557 0 -1 160 -0.008136936 -2 -3 161 0.07687701</internalNodes>
      <leafValues>0.34530938 -0.104928456 0.4437577 0.91551584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 -0.010606212 0 -1 162 0.23581964 -2 -3 68 -0.0012253204</internalNodes>
      <leafValues>-0.19882889 0.543806 0.1519289 -0.31504416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.00811086 0 -1 164 -0.08234613 -2 -3 165 -0.0007967944</internalNodes>
      <leafValues>-0.65317 -0.08454739 -0.1741264 0.38544843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.12751311 0 -1 167 0.032062534 -2 -3 168 -0.027649682</internalNodes>
      <leafValues>-0.15816878 0.7155188 0.17214954 -0.22465412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0006570238 0 -1 170 0.004900165 -2 -3 171 -0.0013381885</internalNodes>
      <leafValues>0.19606365 -0.46090618 0.045114703 -0.42873144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.05309166 0 -1 173 -0.02927763 -2 -3 174 -0.010499155</internalNodes>
      <leafValues>-0.08802374 0.24439129 0.28284016 -0.42362368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.005460825 0 -1 176 0.008232907 -2 -3 177 0.014572831</internalNodes>
      <leafValues>0.21892272 -0.46073282 -0.36733857 0.08493599</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 -0.09705871 0 -1 179 -0.007064252 -2 -3 180 0.0045951754</internalNodes>
      <leafValues>0.7885107 -0.99064654 -0.16667223 0.123077266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 -0.01579415 0 -1 182 -0.016668655 -2 -3 109 0.059276246</internalNodes>
      <leafValues>-0.10358765 0.4277644 -0.35031798 0.050721552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 183 0.020772185 0 -1 184 -0.02878788 -2 -3 185 0.06877012</internalNodes>
      <leafValues>0.317394 -0.17714067 0.04720494 0.57032907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 186 0.0830884 0 -1 102 -0.0028406242 -2 -3 187 0.009504652</internalNodes>
      <leafValues>0.2288996 -0.15752122 0.31686306 -0.648573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.0040113367 0 -1 189 -0.05465933 -2 -3 190 0.07772993</internalNodes>
      <leafValues>-0.75905997 0.055478703 -0.75147253 0.18314631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 0.02730581 0 -1 192 -0.0041191923 -2 -3 193 -0.00085486576</internalNodes>
      <leafValues>0.13490169 -0.18199952 0.57815003 0.006939534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0020151143 0 -1 194 -0.003451398 -2 -3 195 -0.04111427</internalNodes>
      <leafValues>0.25329974 -0.062226143 0.5646461 -0.37533066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 0.00096749794 0 -1 197 0.0023471701 -2 -3 198 0.0001730659</internalNodes>
      <leafValues>-0.23194164 0.15511571 0.32695517 -0.09629948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.00071930524 0 -1 200 -0.004274576 -2 -3 201 -0.00015411392</internalNodes>
      <leafValues>-0.36892188 0.2323923 0.06970545 -0.27858347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0030710897 0 -1 202 -0.114851385 -2 -3 203 0.014460189</internalNodes>
      <leafValues>-0.85858613 0.10129797 -0.41426107 0.24330655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 0.15687965 0 -1 205 -0.00015492909 -2 -3 206 -0.005457079</internalNodes>
      <leafValues>0.12548655 -0.152474 0.7346748 -0.8890652</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.04627046 0 -1 208 -0.008582525 -2 -3 209 -0.0068695657</internalNodes>
      <leafValues>0.026421024 -0.2818163 0.24895921 -0.47612938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 0.036084805 0 -1 211 -0.41416198 -2 -3 212 -0.020865686</internalNodes>
      <leafValues>-0.49167806 0.065073855 0.84176344 -0.622947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 213 -0.0054816 0 -1 214 0.0083084665 -2 -3 215 -0.04657778</internalNodes>
      <leafValues>-0.8981485 0.5420925 0.55182606 -0.014966499</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>23</maxWeakCount>
    <stageThreshold>-0.62223023</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 216 0.09385556 0 -1 217 0.001561071 -2 -3 161 0.069071874</internalNodes>
      <leafValues>-0.14325069 0.2508772 0.30202776 0.8249833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0045552896 0 -1 162 0.29113817 -2 -3 219 0.00047643</internalNodes>
      <leafValues>0.026746832 0.59462947 -0.36478263 0.096121356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.11690652 0 -1 221 -0.0028169332 -2 -3 222 -0.012335183</internalNodes>
      <leafValues>0.10161016 -0.40551782 0.41179448 -0.006049736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.010046829 0 -1 57 0.27988183 -2 -3 224 -0.064230934</internalNodes>
      <leafValues>0.056742772 0.7914813 -0.2512682 0.5046646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 225 -0.08666849 0 -1 226 0.0069608307 -2 -3 227 0.029134842</internalNodes>
      <leafValues>0.041190993 0.6698762 -0.18725924 0.23410974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 228 0.08646302 0 -1 229 0.004116599 -2 -3 230 -0.029384475</internalNodes>
      <leafValues>-0.21829043 0.09200984 -0.3212027 0.4311699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 231 0.0005869711 0 -1 232 -0.029107332 -2 -3 233 -0.068294466</internalNodes>
      <leafValues>-0.5796002 0.12304343 0.4774027 -0.3167529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 234 0.0027460996 0 -1 213 0.0021856343 -2 -3 235 -0.011693895</internalNodes>
      <leafValues>-0.026927665 -0.49483383 -0.80942667 0.30493802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.01195538 0 -1 237 0.068485886 -2 -3 238 0.04330794</internalNodes>
      <leafValues>-0.07398242 0.5473813 -0.16048159 0.20674166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.051349677 0 -1 240 0.0010137325 -2 -3 241 -0.02244469</internalNodes>
      <leafValues>-0.7230631 0.0070177694 -0.5605462 0.082853466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -3.782737e-05 0 -1 243 -0.024631552 -2 -3 244 -0.001919274</internalNodes>
      <leafValues>-0.4729965 0.16255777 0.082109116 -0.33245578</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.00014456289 0 -1 246 -0.044586714 -2 -3 247 -0.0016495783</internalNodes>
      <leafValues>-0.3035492 0.1786141 0.08312964 -0.32899588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 0.013482267 0 -1 248 0.011779769 -2 -3 249 -0.008267108</internalNodes>
      <leafValues>-0.2196458 0.18951117 0.31377202 -0.18360558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.019454587 0 -1 251 -0.009599516 -2 -3 252 -0.29860246</internalNodes>
      <leafValues>-0.29775366 0.08168238 -0.7025463 0.5781525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 -0.0055404357 0 -1 254 0.08418914 -2 -3 255 -0.029837655</internalNodes>
      <leafValues>0.26025116 -0.35634652 -0.27134752 0.042251844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.00014200433 0 -1 257 0.002135667 -2 -3 258 -0.020573873</internalNodes>
      <leafValues>-0.17139083 0.25136048 -0.38697705 0.2481972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 -0.009914147 0 -1 260 0.10470934 -2 -3 261 0.009619532</internalNodes>
      <leafValues>0.67212766 -0.80064344 0.008232677 -0.5096542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.0013235743 0 -1 263 -0.015563287 -2 -3 264 -0.0020003072</internalNodes>
      <leafValues>0.13103192 -0.20160753 -0.15023643 0.28120813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.036504336 0 -1 265 -0.004434117 -2 -3 266 0.0015746015</internalNodes>
      <leafValues>-0.5931645 0.04076403 -0.8869317 0.7348964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 267 0.11118178 0 -1 268 -0.003566528 -2 -3 269 -0.025764752</internalNodes>
      <leafValues>0.13952243 -0.10370011 0.7966789 -0.7726131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 270 0.021800824 0 -1 271 -0.00042273442 -2 -3 272 -0.04813002</internalNodes>
      <leafValues>0.047424465 -0.20261046 -0.7078692 0.4291204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 -0.08006652 0 -1 274 -0.0012077035 -2 -3 275 -0.057194225</internalNodes>
      <leafValues>0.11445173 -0.5060649 -0.9077543 0.065385304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 276 0.0070635285 0 -1 277 0.09596631 -2 -3 278 0.001353808</internalNodes>
      <leafValues>0.03502189 -0.80021185 -0.78088397 0.38427222</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>24</maxWeakCount>
    <stageThreshold>-0.6138438</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 279 0.10096169 0 -1 280 -0.08011395 -2 -3 281 -0.010364334</internalNodes>
      <leafValues>0.39150944 -0.085520744 0.70678335 0.048780486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 282 0.0727056 0 -1 283 -0.0038666325 -2 -3 284 0.122964114</internalNodes>
      <leafValues>0.1456922 -0.29760584 -0.09673359 0.60148257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 285 0.0014938945 0 -1 286 -0.024495978 -2 -3 287 -0.0014371102</internalNodes>
      <leafValues>0.10744075 -0.36187953 0.39365628 -0.09953705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.05440455 0 -1 288 -0.005784998 -2 -3 289 -0.0003505805</internalNodes>
      <leafValues>0.11851881 -0.3750588 0.23877211 -0.10834418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.007292186 0 -1 291 -0.0018245137 -2 -3 292 -0.0025428822</internalNodes>
      <leafValues>0.53835374 -0.013703808 0.10235993 -0.22231975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.009876162 0 -1 293 0.0019679808 -2 -3 294 0.33085087</internalNodes>
      <leafValues>-0.021915877 -0.5523977 -0.17658412 0.413425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 -0.0029387544 0 -1 296 0.053919494 -2 -3 297 -0.006759043</internalNodes>
      <leafValues>0.18729874 -0.65569925 0.14222895 -0.27566573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 0.04314675 0 -1 299 0.0055783526 -2 -3 300 0.030870818</internalNodes>
      <leafValues>-0.09521083 0.17813428 -0.49704817 0.73522675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.082101524 0 -1 301 0.0024667438 -2 -3 302 -0.009208353</internalNodes>
      <leafValues>-0.71087754 0.46623096 0.4280611 -0.011632259</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 0.007848533 0 -1 303 0.049950458 -2 -3 304 -0.04972636</internalNodes>
      <leafValues>-0.15869644 0.14519921 -0.50182104 0.31532678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 -0.00015976821 0 -1 306 -0.007301959 -2 -3 307 0.0045784274</internalNodes>
      <leafValues>-0.34948084 0.17580368 -0.25434634 0.17664729</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00029543258 0 -1 309 0.0046034157 -2 -3 310 -0.0026084846</internalNodes>
      <leafValues>0.204327 -0.33765867 0.084936604 -0.32638767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0663338 0 -1 312 -0.001623742 -2 -3 313 0.0172261</internalNodes>
      <leafValues>0.08189306 -0.24773152 0.28257143 -0.1272753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.00076775666 0 -1 315 0.0033543948 -2 -3 316 -0.0035687317</internalNodes>
      <leafValues>-0.03537645 0.26618293 -0.78573865 -0.12945129</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.00012348633 0 -1 318 -0.02087497 -2 -3 319 -0.075561285</internalNodes>
      <leafValues>-0.27109274 0.1665884 -0.22782733 0.35827655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.12628087 0 -1 321 0.031859078 -2 -3 322 -0.113024175</internalNodes>
      <leafValues>-0.78790426 0.6700734 -0.5840996 0.046647426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 -0.021677379 0 -1 324 -0.22557124 -2 -3 325 -0.016395526</internalNodes>
      <leafValues>-0.4089202 0.47217804 0.15446666 -0.14224465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 -0.033953607 0 -1 327 -0.0458211 -2 -3 328 0.0020783015</internalNodes>
      <leafValues>-0.50834054 0.44812325 -0.015555395 0.32652834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 0.0008752708 0 -1 330 -0.005415289 -2 -3 331 0.024128843</internalNodes>
      <leafValues>-0.2922203 0.03048519 0.36178482 -0.10147901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 -0.00035704568 0 -1 333 -0.008974876 -2 -3 334 0.0044861566</internalNodes>
      <leafValues>-0.4689305 0.1964219 -0.2101042 0.17944978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 94 -0.0054924185 0 -1 335 0.008811458 -2 -3 336 -0.1575898</internalNodes>
      <leafValues>-0.846248 0.5371125 -0.66410017 0.04268182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.0024173097 0 -1 338 -0.011508479 -2 -3 339 -0.0265201</internalNodes>
      <leafValues>0.3070828 -0.011777468 0.25148818 -0.44635704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006162604 0 -1 341 -0.0049409885 -2 -3 342 0.3566394</internalNodes>
      <leafValues>0.15922664 -0.07862198 -0.8459089 0.4111381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.00749081 0 -1 344 -0.0022220383 -2 -3 345 -0.0053259563</internalNodes>
      <leafValues>0.09734121 -0.18499064 -0.9605012 0.34329206</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>26</maxWeakCount>
    <stageThreshold>-0.6188751</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 62 -0.007423032 0 -1 346 0.17235258 -2 -3 73 0.007095916</internalNodes>
      <leafValues>0.020408163 0.66420823 -0.09227468 0.3954984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 0.0018000237 0 -1 348 0.0038273148 -2 -3 349 -0.0021358328</internalNodes>
      <leafValues>-0.32732406 0.22868568 0.4485553 -0.0815867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.015701331 0 -1 351 0.019903835 -2 -3 110 -0.0017088713</internalNodes>
      <leafValues>-0.19661422 0.2686044 0.47684586 -0.13000116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.022848949 0 -1 353 0.0021658405 -2 -3 354 0.0014528723</internalNodes>
      <leafValues>-0.05749986 -0.518612 -0.17000647 0.21729116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0028541693 0 -1 356 0.26584744 -2 -3 357 -0.011796657</internalNodes>
      <leafValues>-0.0355146 0.40457883 -0.27982065 0.2068464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 -0.063046664 0 -1 359 -0.006337713 -2 -3 360 -0.02553647</internalNodes>
      <leafValues>-0.37780762 0.4720837 0.122137256 -0.2027338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.0009493202 0 -1 362 0.002058039 -2 -3 363 -0.021335404</internalNodes>
      <leafValues>0.13820332 -0.39618915 -0.53256875 -0.07222863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 -0.037345983 0 -1 365 0.009675287 -2 -3 293 -0.0020733576</internalNodes>
      <leafValues>-0.82204914 0.70479065 -0.3726509 0.0605532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.008921289 0 -1 367 -0.030234445 -2 -3 368 -0.092059806</internalNodes>
      <leafValues>0.3861713 -0.08093844 -0.8796333 0.57548296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 0.005853739 0 -1 369 0.02046317 -2 -3 370 -0.09495601</internalNodes>
      <leafValues>-0.14721507 0.21489985 -0.20269501 0.2964982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.009645676 0 -1 372 0.0043664253 -2 -3 373 -0.0005954234</internalNodes>
      <leafValues>0.32504976 -0.38407698 0.18037117 -0.17421591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 -0.0283558 0 -1 375 0.14257288 -2 -3 376 0.0010940628</internalNodes>
      <leafValues>-0.58609474 0.41186953 -0.066659525 0.18918674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.016416127 0 -1 378 0.0055908198 -2 -3 379 0.14773214</internalNodes>
      <leafValues>0.029801426 -0.28324685 0.13122268 0.8571692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.0001979794 0 -1 381 0.057936475 -2 -3 382 0.028102214</internalNodes>
      <leafValues>-0.009523773 0.30708948 -0.13378355 0.39587808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -0.034928113 0 -1 384 0.097734794 -2 -3 385 -0.0032701301</internalNodes>
      <leafValues>-0.27055418 0.026172606 0.44968173 -0.41566873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.000793022 0 -1 387 -0.004700021 -2 -3 388 -0.002283477</internalNodes>
      <leafValues>0.042118788 -0.27400282 0.50217575 0.042976405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -0.015750958 0 -1 390 0.016558893 -2 -3 391 -0.0017695616</internalNodes>
      <leafValues>-0.81468326 0.5488608 0.21818618 -0.04318984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.0017671497 0 -1 393 0.018206077 -2 -3 394 -0.0017094347</internalNodes>
      <leafValues>-0.11973556 -0.72687894 0.17625725 -0.07130415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0026423545 0 -1 396 -0.020671956 -2 -3 397 -0.0076226816</internalNodes>
      <leafValues>0.19107327 -0.1748154 0.5813541 0.07396534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.09195244 0 -1 399 -0.012005301 -2 -3 400 0.08679478</internalNodes>
      <leafValues>-0.021975512 0.26613402 -0.7182101 0.91496295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 0.003037713 0 -1 402 0.053703263 -2 -3 403 -0.014981947</internalNodes>
      <leafValues>-0.05001649 -0.6502534 -0.35725933 0.22972961</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.0002947796 0 -1 154 0.014140022 -2 -3 405 0.013641877</internalNodes>
      <leafValues>0.09932718 -0.492683 -0.019473195 -0.48483282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 406 0.02881496 0 -1 407 -0.000353825 -2 -3 408 0.05174703</internalNodes>
      <leafValues>0.07520576 -0.21206361 0.20248996 -0.77310145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 409 0.0016430648 0 -1 410 0.00082792237 -2 -3 411 0.00032032366</internalNodes>
      <leafValues>-0.25579497 0.084136955 -0.05597018 0.31695837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 0.0008913383 0 -1 144 -0.001823013 -2 -3 412 -0.007935248</internalNodes>
      <leafValues>0.084473625 -0.1960595 -0.05506471 0.36850548</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.003446415 0 -1 414 -0.00013307788 -2 -3 415 0.0039839954</internalNodes>
      <leafValues>0.42056346 -0.03254917 -0.28596 0.03940808</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>26</maxWeakCount>
    <stageThreshold>-0.5567763</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 416 0.13683355 0 -1 58 -0.04986839 -2 -3 53 -0.0017678983</internalNodes>
      <leafValues>-0.05106383 0.32899022 0.78138846 0.36760926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 0.035421234 0 -1 418 -0.029513482 -2 -3 419 -0.01657081</internalNodes>
      <leafValues>0.15537663 -0.28396896 0.5748355 -0.025655655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 -0.0014057981 0 -1 421 0.0013370956 -2 -3 422 -0.0006772048</internalNodes>
      <leafValues>0.20613451 -0.19337447 -0.59281826 -0.0982421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 -0.04903414 0 -1 424 0.0070795184 -2 -3 425 -0.015505973</internalNodes>
      <leafValues>-0.5081732 0.025724309 0.21613088 -0.11166398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.003676829 0 -1 427 0.0030520523 -2 -3 428 -0.10548523</internalNodes>
      <leafValues>-0.08788177 0.26925033 0.42953444 -0.26059854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.0220003 0 -1 430 -0.22792599 -2 -3 431 -0.0007925038</internalNodes>
      <leafValues>-0.21804963 0.36014852 0.040356528 -0.22433466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 0.0038425743 0 -1 433 -0.00039161328 -2 -3 434 -0.13390811</internalNodes>
      <leafValues>0.19352616 -0.059683718 -0.6987013 0.8565048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 94 -0.0025785882 0 -1 435 0.019978696 -2 -3 307 -0.0054897424</internalNodes>
      <leafValues>-0.5342234 0.062406395 0.28532088 -0.030195355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.015639447 0 -1 436 -0.22419158 -2 -3 437 0.044115674</internalNodes>
      <leafValues>-0.21036883 0.090724565 0.23862249 -0.740704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 0.0017286577 0 -1 439 -0.0054116184 -2 -3 440 -0.039988913</internalNodes>
      <leafValues>0.33280027 -0.021179162 0.2515863 -0.42854777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 -0.0009525456 0 -1 442 0.057745285 -2 -3 443 0.0028311554</internalNodes>
      <leafValues>0.2750625 -0.5437368 -0.1342515 0.24875882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 -0.0057653934 0 -1 445 0.011575311 -2 -3 446 -0.015710302</internalNodes>
      <leafValues>-0.2427059 0.28350246 0.22573365 -0.23040254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0006071355 0 -1 448 -0.00026539655 -2 -3 449 0.024266332</internalNodes>
      <leafValues>0.058475718 -0.24758692 0.1906985 -0.26858714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 213 -0.002326448 0 -1 293 -0.00014683744 -2 -3 450 0.0002144973</internalNodes>
      <leafValues>-0.094506666 -0.7728742 -0.08566252 0.16229534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 -0.020255245 0 -1 452 -0.0028084628 -2 -3 453 -0.0022032522</internalNodes>
      <leafValues>0.24097078 -0.12036629 0.50862545 -0.03878043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 0.0011265676 0 -1 455 0.0033153289 -2 -3 317 -0.0020976039</internalNodes>
      <leafValues>-0.26305223 0.16928524 0.26800072 -0.03981281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.041158862 0 -1 457 -0.028312948 -2 -3 458 -0.006628977</internalNodes>
      <leafValues>-0.6381935 -0.11719908 0.10126768 -0.578159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 -0.09046289 0 -1 460 -0.008581496 -2 -3 329 -0.0003269206</internalNodes>
      <leafValues>0.6782515 -0.96587837 0.119818114 -0.1046346</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.007162316 0 -1 462 0.25012067 -2 -3 463 0.0024276376</internalNodes>
      <leafValues>0.28400445 -0.8519992 -0.20205626 0.04615191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0403348 0 -1 465 0.005045553 -2 -3 466 -0.004928885</internalNodes>
      <leafValues>-0.62849593 0.044149205 0.16884017 -0.09483884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 -0.029366136 0 -1 468 -0.00414188 -2 -3 469 0.025240228</internalNodes>
      <leafValues>0.1245133 -0.17645542 0.24044162 -0.42075437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 0.00557759 0 -1 471 -0.32891998 -2 -3 472 -0.005924133</internalNodes>
      <leafValues>0.5864275 -0.08438691 -0.52545184 0.37538615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.0010707439 0 -1 474 0.005732787 -2 -3 475 0.0030206142</internalNodes>
      <leafValues>-0.18496233 0.20917252 0.17889737 -0.49354428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 0.0012970848 0 -1 477 0.14943567 -2 -3 179 0.0018583579</internalNodes>
      <leafValues>-0.1790721 0.14005864 0.26696151 -0.21251684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 168 0.041753322 0 -1 478 0.018842245 -2 -3 479 0.0015431521</internalNodes>
      <leafValues>-0.021665538 -0.69002855 0.49961296 -0.40962616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 9.729489e-05 0 -1 481 0.0017475535 -2 -3 482 0.07938956</internalNodes>
      <leafValues>-0.22213095 0.17432761 0.14141455 -0.41870978</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>29</maxWeakCount>
    <stageThreshold>-0.5956742</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 483 0.032859012 0 -1 484 -0.04843018 -2 -3 485 -0.0011903455</internalNodes>
      <leafValues>0.4214876 0.031152649 0.6647887 0.09950249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 0.020532466 0 -1 360 -0.047309127 -2 -3 22 -0.003185957</internalNodes>
      <leafValues>0.22542079 -0.21823524 -0.21351555 0.43655562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 219 0.00053090294 0 -1 209 -0.04542776 -2 -3 487 0.0015701368</internalNodes>
      <leafValues>-0.5633359 -0.10413865 0.28798512 -0.25727198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.0059034815 0 -1 446 0.005579345 -2 -3 489 -0.038312107</internalNodes>
      <leafValues>-0.14636366 0.34701863 -0.30338868 0.21687877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.0043595023 0 -1 491 -0.004955268 -2 -3 349 0.0053038104</internalNodes>
      <leafValues>0.20637675 -0.08460219 -0.6027886 0.092080414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 -0.013583865 0 -1 492 -0.013090277 -2 -3 493 -0.06891438</internalNodes>
      <leafValues>-0.37231237 0.368303 -0.33684996 0.010159999</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 0.08224931 0 -1 495 0.0015786355 -2 -3 496 0.0025950882</internalNodes>
      <leafValues>-0.13739221 0.19151469 -0.42665014 0.29121628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 497 0.010516301 0 -1 94 0.0018844729 -2 -3 498 0.012446953</internalNodes>
      <leafValues>-0.016633503 -0.38051167 0.34804177 -0.376073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 0.009721877 0 -1 499 0.02234257 -2 -3 500 -0.01001668</internalNodes>
      <leafValues>-0.12951873 0.28591043 -0.6291919 0.25796926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 0.04439113 0 -1 502 -0.0058025606 -2 -3 503 -0.015325317</internalNodes>
      <leafValues>-0.50860703 -0.022285936 -0.41279307 0.35899574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 -0.01244609 0 -1 505 0.0012618222 -2 -3 119 -0.00088213873</internalNodes>
      <leafValues>-0.58528775 0.31355205 0.16293122 -0.084589496</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 0.016620848 0 -1 507 0.020618439 -2 -3 508 0.2099824</internalNodes>
      <leafValues>-0.024732262 0.28299484 -0.46575406 0.5221461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 509 -0.0018720224 0 -1 510 -0.083438724 -2 -3 511 0.04338407</internalNodes>
      <leafValues>-0.27473342 0.26124704 -0.3610008 0.0023929274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.010379994 0 -1 512 -0.3894141 -2 -3 513 0.002685842</internalNodes>
      <leafValues>-0.13405979 0.11833124 0.5135618 -0.18721983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0048406823 0 -1 102 -0.00130721 -2 -3 515 -0.0009992102</internalNodes>
      <leafValues>0.11812208 -0.1632753 0.44018492 -0.1762112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0044517145 0 -1 517 -0.015347699 -2 -3 518 0.01655849</internalNodes>
      <leafValues>0.19220755 -0.049808785 -0.78716284 -0.14256284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.008733446 0 -1 520 0.31430745 -2 -3 521 -0.110911146</internalNodes>
      <leafValues>-0.022668567 0.35358518 0.47586188 -0.90128475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0012487781 0 -1 522 -0.011595184 -2 -3 523 0.0031015808</internalNodes>
      <leafValues>0.3941462 -0.21800873 0.12049084 -0.47220686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 524 -0.010669722 0 -1 525 0.021869661 -2 -3 526 -0.017803991</internalNodes>
      <leafValues>-0.6952583 0.6649779 0.17166725 -0.082036234</leafValues>
     </_>
     <_>
      <internalNodes>1 2 527 0.0032135858 0 -1 102 0.00046966996 -2 -3 528 0.00178894</internalNodes>
      <leafValues>-0.2645833 0.08234535 0.023659695 0.40454817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 529 0.01177007 0 -1 530 0.019132193 -2 -3 531 0.010052721</internalNodes>
      <leafValues>0.08933668 -0.73598576 -0.31205592 0.21124913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 -0.0012096623 0 -1 533 -0.0010517745 -2 -3 534 0.020792477</internalNodes>
      <leafValues>0.38837916 -0.32810277 0.068858884 -0.79236794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 535 0.002272782 0 -1 536 0.0009576256 -2 -3 537 -0.007147152</internalNodes>
      <leafValues>-0.23239869 0.03771365 -0.28669208 0.22472237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 538 -0.0018082869 0 -1 539 -0.0063959016 -2 -3 540 0.000116804804</internalNodes>
      <leafValues>0.37039116 0.008508471 -0.19491234 0.06534077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 541 -0.018562477 0 -1 542 0.028313037 -2 -3 543 -0.086667866</internalNodes>
      <leafValues>-0.693074 0.9368659 -0.054711133 0.16554315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 544 -0.027902491 0 -1 545 0.00403204 -2 -3 546 -0.11984812</internalNodes>
      <leafValues>0.6001468 -0.5849509 -0.011849221 -0.68167335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.00059237913 0 -1 548 -0.008445701 -2 -3 549 -0.13371724</internalNodes>
      <leafValues>0.41421184 0.03939241 0.82348675 -0.12611717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.02805467 0 -1 550 0.085707314 -2 -3 551 -0.0017000721</internalNodes>
      <leafValues>-0.57462066 0.95083785 0.18254624 -0.059083674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 0.07807152 0 -1 553 0.013221074 -2 -3 554 -0.0014320097</internalNodes>
      <leafValues>-0.041903246 0.23078549 0.43750894 -0.57622945</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>28</maxWeakCount>
    <stageThreshold>-0.52824455</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 555 -0.0016754761 0 -1 53 -0.0015105897 -2 -3 556 -0.092363566</internalNodes>
      <leafValues>0.6958262 0.28199565 -0.15955766 0.3253012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.021559078 0 -1 75 0.005510313 -2 -3 558 -0.009825984</internalNodes>
      <leafValues>-0.10888336 0.50443906 0.12313801 -0.3033592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 559 0.0017819512 0 -1 560 0.20146705 -2 -3 561 -0.0010301451</internalNodes>
      <leafValues>-0.09660857 0.3209171 0.12374964 -0.34789056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 0.0021901457 0 -1 562 0.005074277 -2 -3 563 -0.009040372</internalNodes>
      <leafValues>-0.35008776 0.08857272 -0.28249446 0.17271057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 -0.037123244 0 -1 427 0.01490384 -2 -3 565 -0.00822426</internalNodes>
      <leafValues>-0.7048514 0.36672717 0.1892155 -0.082641624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.00073596503 0 -1 289 0.0019428425 -2 -3 566 -0.006428511</internalNodes>
      <leafValues>0.18714458 -0.28295666 0.09544288 -0.27774486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 0.00026246568 0 -1 94 -0.0023302678 -2 -3 568 0.07307373</internalNodes>
      <leafValues>-0.36297536 0.11398159 -0.33969834 0.3895354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 0.0053454028 0 -1 570 0.031251468 -2 -3 571 -0.23079431</internalNodes>
      <leafValues>0.08167786 -0.23468012 0.6182859 -0.7184717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 544 0.010986723 0 -1 572 0.007820778 -2 -3 253 -0.00084604527</internalNodes>
      <leafValues>0.07379462 -0.21178995 0.43558893 -0.2388095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.01882169 0 -1 395 0.0038737962 -2 -3 574 0.00066583895</internalNodes>
      <leafValues>-0.29849547 0.12177312 -0.059541438 0.24745429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.14519736 0 -1 576 -0.13494653 -2 -3 577 -0.012117416</internalNodes>
      <leafValues>-0.6853904 -0.02355321 0.6827087 -0.011735055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 0.028535448 0 -1 579 -0.06296711 -2 -3 580 0.0048258947</internalNodes>
      <leafValues>0.1317761 -0.13368522 0.41072786 -0.24765442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.012648992 0 -1 582 0.000673115 -2 -3 219 0.0009457746</internalNodes>
      <leafValues>0.0066751433 -0.28980398 -0.06536376 0.36459225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 583 0.14081147 0 -1 584 0.013113206 -2 -3 585 -0.021172758</internalNodes>
      <leafValues>-0.0022583795 -0.52347153 -0.5072545 0.58901787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 586 0.026204543 0 -1 587 0.06594996 -2 -3 588 -0.37876385</internalNodes>
      <leafValues>0.056753244 -0.331176 -0.85607624 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 589 -0.113133214 0 -1 590 0.014306954 -2 -3 591 -0.004759594</internalNodes>
      <leafValues>-0.54661477 0.26324147 0.26141164 -0.03742949</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 0.0008739326 0 -1 593 -0.16577923 -2 -3 594 0.012318674</internalNodes>
      <leafValues>0.2724836 -0.11786529 0.2865295 -0.26115525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 0.0024509788 0 -1 596 -0.009010708 -2 -3 597 -0.0069222255</internalNodes>
      <leafValues>0.075977 -0.36310232 -0.22548065 0.1478488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 276 0.00050569244 0 -1 598 0.0025844076 -2 -3 599 0.0024339324</internalNodes>
      <leafValues>-0.24007756 0.102485314 0.20840685 -0.28290734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.0071325153 0 -1 600 0.00197377 -2 -3 601 -0.0005531602</internalNodes>
      <leafValues>0.29421666 -0.316753 0.080210656 -0.21148217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -0.03462227 0 -1 603 -0.0867503 -2 -3 265 -0.0020706756</internalNodes>
      <leafValues>-0.029805586 -0.43829456 -0.41087827 0.18358666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.008525273 0 -1 604 -0.058102883 -2 -3 605 0.0606322</internalNodes>
      <leafValues>-0.5375 0.068649694 -0.48188755 0.13132583</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 -0.00035591482 0 -1 607 -0.0010782552 -2 -3 608 -0.0047392407</internalNodes>
      <leafValues>-0.2630723 0.18698993 0.22590047 -0.1948977</leafValues>
     </_>
     <_>
      <internalNodes>1 2 609 -0.0013923165 0 -1 610 -0.09281096 -2 -3 598 -0.011482839</internalNodes>
      <leafValues>-0.8039448 0.20627739 0.3396831 -0.11060187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.0058648465 0 -1 611 -0.042205002 -2 -3 592 -9.424089e-05</internalNodes>
      <leafValues>0.76206726 -0.81451553 0.12684032 -0.08231914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 612 0.0046166694 0 -1 87 -0.0035489115 -2 -3 613 -0.0023667887</internalNodes>
      <leafValues>0.15934564 -0.17113926 0.31780314 -0.19722642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.031218309 0 -1 615 0.048106033 -2 -3 616 -0.0112624755</internalNodes>
      <leafValues>0.62349665 -0.58603567 -0.58518904 -0.0043998486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 0.010378638 0 -1 102 -0.001261235 -2 -3 618 -0.006830642</internalNodes>
      <leafValues>0.115370624 -0.14431041 -0.51854765 0.325713</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>32</maxWeakCount>
    <stageThreshold>-0.6063754</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 483 0.026898116 0 -1 619 -0.00959464 -2 -3 620 -0.0076578367</internalNodes>
      <leafValues>0.34582624 -0.035377357 0.7019988 0.30313015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 -0.03671831 0 -1 66 0.003407152 -2 -3 111 -0.0344298</internalNodes>
      <leafValues>-0.2633237 0.15521942 0.6133935 0.059934106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.0012069957 0 -1 214 -0.0012561601 -2 -3 623 -0.087651886</internalNodes>
      <leafValues>0.20007934 -0.13096964 -0.36898613 0.59452593</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 -0.20209455 0 -1 625 -0.036045015 -2 -3 626 -9.6784555e-05</internalNodes>
      <leafValues>0.55655956 -0.47510156 0.1307099 -0.18922116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.0004084076 0 -1 165 -0.0072171325 -2 -3 628 0.015395634</internalNodes>
      <leafValues>-0.3257704 0.19429483 -0.28301242 0.17493014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 -0.07998738 0 -1 630 -0.040022038 -2 -3 631 -0.020700544</internalNodes>
      <leafValues>0.4865535 -0.47209853 -0.28693762 0.09202372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.02909819 0 -1 632 0.011728383 -2 -3 633 -0.0031170195</internalNodes>
      <leafValues>-0.6490643 0.85868657 0.20831807 -0.08473094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.011128329 0 -1 635 -0.0050276536 -2 -3 636 -0.004288548</internalNodes>
      <leafValues>-0.25638685 0.11857595 0.16427341 -0.44783884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.017273795 0 -1 633 0.004083723 -2 -3 638 0.010118317</internalNodes>
      <leafValues>-0.038990747 0.2612916 -0.53400326 0.69588727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 639 -0.0002646846 0 -1 283 -0.0029532104 -2 -3 640 0.007138094</internalNodes>
      <leafValues>0.2277886 -0.118390866 -0.18763018 0.34148484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.029785726 0 -1 642 -0.00019114243 -2 -3 643 0.0124797765</internalNodes>
      <leafValues>0.041400872 -0.28186005 -0.08270301 0.3821036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 0.0007512041 0 -1 645 -0.0177917 -2 -3 646 -0.0126240775</internalNodes>
      <leafValues>-0.25888178 0.24294768 0.37274224 0.00922208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.047153693 0 -1 648 -0.0031698423 -2 -3 649 0.013522591</internalNodes>
      <leafValues>0.26348191 -0.59615374 0.055654567 -0.54700935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 0.029678602 0 -1 651 -0.0005956657 -2 -3 652 0.007874617</internalNodes>
      <leafValues>0.16298781 -0.10455498 -0.5474659 0.034499034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 0.009216492 0 -1 654 -0.026113827 -2 -3 655 0.00014390278</internalNodes>
      <leafValues>0.1148429 -0.15592992 0.5449628 -0.021365097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.047689494 0 -1 656 -0.0081078075 -2 -3 657 -0.0022708161</internalNodes>
      <leafValues>0.18942776 -0.68201834 0.058933992 -0.42453745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 -0.006921486 0 -1 659 -0.014397109 -2 -3 660 -4.3456526e-05</internalNodes>
      <leafValues>0.31171834 -0.35430515 0.12867957 -0.12942107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 -0.0096518025 0 -1 491 0.0016546723 -2 -3 490 -0.0038939249</internalNodes>
      <leafValues>0.11313005 0.8174873 -0.27999422 0.014525357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 0.025104601 0 -1 663 0.009075352 -2 -3 572 0.005203751</internalNodes>
      <leafValues>0.09010469 -0.19056043 -0.11155285 0.39384028</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.44266427 0 -1 664 -0.009383513 -2 -3 665 -0.0014323111</internalNodes>
      <leafValues>-0.32952297 0.05545476 0.66982657 -0.7837449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 -0.114748165 0 -1 29 0.004770904 -2 -3 667 0.015915439</internalNodes>
      <leafValues>-0.348984 0.028288335 0.10177562 -0.6505285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 668 -0.007825743 0 -1 669 -0.013927044 -2 -3 396 -0.010678998</internalNodes>
      <leafValues>-0.77938586 0.412397 0.1359322 -0.12241604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 -0.0021391972 0 -1 671 0.0018296452 -2 -3 672 0.001840632</internalNodes>
      <leafValues>0.16342048 -0.3927493 -0.22583936 0.1357516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 0.0031805302 0 -1 674 -0.0011333041 -2 -3 675 0.00080398377</internalNodes>
      <leafValues>0.0709183 -0.19891167 -0.00444281 0.37977403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 639 -0.0054873647 0 -1 676 0.025114883 -2 -3 250 0.02016043</internalNodes>
      <leafValues>-0.82191277 -0.06519415 0.051782783 -0.5610658</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.004497475 0 -1 522 -0.011624071 -2 -3 678 0.017607188</internalNodes>
      <leafValues>0.7605239 -0.692908 0.023972845 -0.8353401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0019164736 0 -1 680 0.0852301 -2 -3 681 0.006410499</internalNodes>
      <leafValues>0.20028299 -0.933492 -0.18340527 0.122958414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 682 0.09405689 0 -1 683 -0.0109243635 -2 -3 684 -0.0026474104</internalNodes>
      <leafValues>0.028344745 -0.9703126 0.69175917 -0.77729106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 685 -0.3585838 0 -1 686 0.02954482 -2 -3 687 -0.0006094081</internalNodes>
      <leafValues>-0.8917354 0.7739899 0.07922607 -0.15368891</leafValues>
     </_>
     <_>
      <internalNodes>1 2 688 -0.016004268 0 -1 689 0.008019036 -2 -3 690 -0.0028528762</internalNodes>
      <leafValues>0.7291504 -0.47642913 0.058991347 -0.15482727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.011348039 0 -1 692 -0.005217926 -2 -3 693 -0.071172506</internalNodes>
      <leafValues>0.42939797 -0.6371306 -0.2908576 0.018550586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.053493023 0 -1 695 0.0035535712 -2 -3 696 -0.051950164</internalNodes>
      <leafValues>0.01681812 -0.3305489 -0.022726875 0.56444967</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>27</maxWeakCount>
    <stageThreshold>-0.51619405</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 697 0.01748338 0 -1 698 0.0013539357 -2 -3 488 -0.0029080757</internalNodes>
      <leafValues>-0.022883296 0.35607675 0.75693923 0.30612245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 0.0038546755 0 -1 700 0.015132276 -2 -3 701 -0.028095014</internalNodes>
      <leafValues>-0.3059754 0.18310115 0.5069041 0.037104003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 -0.0016438176 0 -1 12 0.0005288138 -2 -3 703 -0.25300533</internalNodes>
      <leafValues>-0.16120231 0.29250842 -0.3109108 0.12990011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.010293907 0 -1 705 -0.040897932 -2 -3 706 -0.0050803535</internalNodes>
      <leafValues>0.085344374 -0.51715106 0.15684345 -0.12895563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.35932693 0 -1 708 -0.06390543 -2 -3 709 0.028365595</internalNodes>
      <leafValues>-0.4104193 0.4960208 -0.22350281 0.06946286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 -0.028687973 0 -1 711 0.17701605 -2 -3 712 -0.02658958</internalNodes>
      <leafValues>-0.12856185 0.5610345 -0.50317657 -0.004875054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.0003123091 0 -1 644 9.1522525e-05 -2 -3 714 -0.058440506</internalNodes>
      <leafValues>-0.12916745 0.1622442 -0.29720324 0.3460038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.01277012 0 -1 202 0.09151551 -2 -3 715 -0.0022095544</internalNodes>
      <leafValues>0.26621303 -0.8320136 0.13327438 -0.17281097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 0.035087187 0 -1 717 0.0054083113 -2 -3 718 0.015347367</internalNodes>
      <leafValues>0.026042774 -0.28926128 0.578711 -0.29782104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0033177526 0 -1 720 -0.006303665 -2 -3 721 0.031382952</internalNodes>
      <leafValues>0.23388973 -0.15891874 0.22516401 -0.28603554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 0.07675071 0 -1 723 0.0035203903 -2 -3 410 0.0009896595</internalNodes>
      <leafValues>0.08461001 -0.55435216 -0.42954293 0.122821115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0028432396 0 -1 724 -0.06615266 -2 -3 725 -0.03381766</internalNodes>
      <leafValues>-0.49591744 -0.05557284 -0.65023786 0.16998637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 222 -0.058411427 0 -1 726 -0.005602763 -2 -3 727 -0.0019621924</internalNodes>
      <leafValues>0.081134126 -0.78442305 0.18664947 -0.055469334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.011775755 0 -1 728 0.03916414 -2 -3 729 -0.018535376</internalNodes>
      <leafValues>-0.654564 0.41446716 0.043184076 -0.5410891</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.007790857 0 -1 94 -0.0020384658 -2 -3 730 -0.028749842</internalNodes>
      <leafValues>-0.38946012 0.1613313 -0.49664456 0.010699867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 0.35503888 0 -1 732 -0.070059344 -2 -3 733 0.02441698</internalNodes>
      <leafValues>-0.38047102 0.06878186 -0.39043579 0.68556625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.00028498357 0 -1 734 -0.00040687207 -2 -3 735 -0.0055326456</internalNodes>
      <leafValues>0.09877673 -0.2205328 -0.45622012 0.20563048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 526 -0.15042172 0 -1 736 -0.2149919 -2 -3 737 -0.02711815</internalNodes>
      <leafValues>-0.744703 0.59731156 0.52886415 -0.052687876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0017609356 0 -1 738 0.05122924 -2 -3 739 -0.0016355712</internalNodes>
      <leafValues>-0.25149655 0.9067261 0.24148878 -0.039606314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 0.00330748 0 -1 741 0.000885729 -2 -3 742 0.031057477</internalNodes>
      <leafValues>-0.082021065 0.18627717 -0.48769987 0.10790635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 743 -0.0010621343 0 -1 744 0.2702514 -2 -3 745 0.00017823828</internalNodes>
      <leafValues>0.20257628 -0.4997633 -0.2655559 0.017673224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 0.012948405 0 -1 747 0.02531965 -2 -3 748 -0.005689118</internalNodes>
      <leafValues>-0.08374438 0.4359491 0.47935417 -0.07793229</leafValues>
     </_>
     <_>
      <internalNodes>1 2 749 -0.038106136 0 -1 750 0.08921027 -2 -3 751 -0.079951756</internalNodes>
      <leafValues>-0.5095308 0.51648146 -0.0032682547 0.33482388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 752 -0.01421139 0 -1 700 -0.0034834798 -2 -3 295 -0.006029111</internalNodes>
      <leafValues>0.18706357 -0.395165 0.21564846 -0.046531904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -0.00500446 0 -1 754 -0.06428154 -2 -3 755 -0.007903215</internalNodes>
      <leafValues>-0.06202695 0.2708818 0.106281355 -0.28251383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.006127825 0 -1 757 -0.006395124 -2 -3 758 0.08330722</internalNodes>
      <leafValues>0.13269341 -0.15172295 -0.02148027 0.41576552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.026128417 0 -1 760 0.07311493 -2 -3 761 0.000113530914</internalNodes>
      <leafValues>-0.79745954 0.5279566 -0.07086296 0.14152871</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>31</maxWeakCount>
    <stageThreshold>-0.55399567</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 762 0.08048566 0 -1 763 0.0018775908 -2 -3 764 -0.0036317925</internalNodes>
      <leafValues>0.0040241447 0.39619985 0.73426574 0.31438127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 565 -0.015921634 0 -1 765 -0.0718271 -2 -3 766 -0.016473701</internalNodes>
      <leafValues>0.5477742 -0.016050637 0.23127168 -0.18786637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.02839775 0 -1 767 0.021275243 -2 -3 768 -0.0015234044</internalNodes>
      <leafValues>-0.33379328 0.10377089 0.22858946 -0.15758437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0012117515 0 -1 769 0.00052783673 -2 -3 770 -0.0068041002</internalNodes>
      <leafValues>-0.31754175 0.04167339 -0.59562767 0.1602634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 0.2808478 0 -1 772 -0.043863334 -2 -3 773 -0.0036731306</internalNodes>
      <leafValues>-0.32763192 0.013146757 0.79440033 0.054582622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 774 -0.009258365 0 -1 775 -0.0024537293 -2 -3 776 -0.023317523</internalNodes>
      <leafValues>0.2415593 -0.3090015 0.45186546 0.028420791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 777 -8.0129335e-05 0 -1 92 0.0004352039 -2 -3 778 -0.20300756</internalNodes>
      <leafValues>-0.049969703 0.23439705 -0.30478242 0.044579767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 779 -0.0036081108 0 -1 780 0.0036015974 -2 -3 97 -0.001236049</internalNodes>
      <leafValues>-0.39994538 0.10728541 0.19205192 -0.067338675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 -0.0068056355 0 -1 782 -0.04742226 -2 -3 316 0.0024815397</internalNodes>
      <leafValues>1.0 -0.523217 0.06227842 -0.34124687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 0.026428463 0 -1 784 0.112756014 -2 -3 785 -0.051353198</internalNodes>
      <leafValues>-0.13135594 0.15538847 0.49654484 0.03131009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 -0.03058708 0 -1 787 -0.016627133 -2 -3 200 0.0032105227</internalNodes>
      <leafValues>-0.67725366 1.0 0.08190625 -0.24589477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 788 -0.0040508076 0 -1 789 0.0032968693 -2 -3 790 0.0061110402</internalNodes>
      <leafValues>0.44651577 -0.5749789 0.020048145 -0.30895197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 791 -0.00027545198 0 -1 792 -0.006950906 -2 -3 793 0.001288316</internalNodes>
      <leafValues>0.30886692 -0.021441648 -0.38271737 0.097451076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 794 0.019265894 0 -1 795 -0.056813166 -2 -3 796 0.018800998</internalNodes>
      <leafValues>-0.27370408 0.07911543 -0.6835892 0.026574226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 797 0.0037693928 0 -1 798 -0.0068026483 -2 -3 799 0.032996565</internalNodes>
      <leafValues>0.07280706 -0.21552192 -0.008461296 0.3946288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 800 -0.025509026 0 -1 335 0.0010997222 -2 -3 801 0.09485969</internalNodes>
      <leafValues>0.022934848 0.60267216 -0.008903881 -0.36001784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.015391786 0 -1 802 0.033650354 -2 -3 803 0.013080455</internalNodes>
      <leafValues>0.05500311 -0.5746911 -0.6504254 0.43290004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 0.0044087735 0 -1 805 0.02372288 -2 -3 806 0.015862226</internalNodes>
      <leafValues>-0.120462164 0.48105666 0.23757207 -0.19358553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 0.0038615833 0 -1 808 0.0088384915 -2 -3 809 0.19058417</internalNodes>
      <leafValues>-0.16099086 0.15518379 0.24510522 -0.4093687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 0.07904036 0 -1 811 -0.0014291536 -2 -3 812 -0.0029090592</internalNodes>
      <leafValues>0.066793285 -0.31899777 0.2793276 -0.043222655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.013953196 0 -1 268 -0.0003413191 -2 -3 814 0.0079633845</internalNodes>
      <leafValues>0.12555173 -0.11479377 -0.7471844 -0.0030012613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 815 -0.0065307664 0 -1 816 -0.01696976 -2 -3 305 -0.00017448311</internalNodes>
      <leafValues>0.5305697 -0.0994183 0.4410104 0.005328161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 817 0.013252163 0 -1 818 -0.027425762 -2 -3 819 -0.036910474</internalNodes>
      <leafValues>0.4835494 -0.07020465 -0.70471776 0.38768688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 820 -0.000108808716 0 -1 821 -0.0066809524 -2 -3 822 -0.006008805</internalNodes>
      <leafValues>0.13548219 -0.2317464 0.1717718 -0.29273453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 0.00083585456 0 -1 675 9.1040216e-05 -2 -3 823 -0.025161415</internalNodes>
      <leafValues>-0.20863919 0.088130966 0.02676837 0.4875503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 0.0074411915 0 -1 825 0.0015521302 -2 -3 519 -0.0059435284</internalNodes>
      <leafValues>-0.2927909 0.104680076 0.12689422 -0.8380732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 826 -0.00933696 0 -1 827 0.103967935 -2 -3 828 -0.00263461</internalNodes>
      <leafValues>-0.06524802 0.4124937 -0.6313562 0.5495621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.0022504488 0 -1 829 0.0086035635 -2 -3 830 -0.09903314</internalNodes>
      <leafValues>-0.07492753 0.27596536 -0.23330995 0.18593551</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.008196898 0 -1 832 -0.007338137 -2 -3 90 -0.0014257927</internalNodes>
      <leafValues>0.13134705 -0.16906227 0.38613886 -0.086510815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 833 -0.025760455 0 -1 691 -0.011591266 -2 -3 834 0.019262873</internalNodes>
      <leafValues>0.5992051 -0.40408584 0.07479949 -0.48602885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 -0.014773101 0 -1 293 -0.0018543367 -2 -3 836 -0.003692164</internalNodes>
      <leafValues>-0.30262783 0.059281327 -0.668346 1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>35</maxWeakCount>
    <stageThreshold>-0.58677226</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 837 0.043459795 0 -1 838 0.00019593982 -2 -3 219 0.00053174497</internalNodes>
      <leafValues>0.32209513 -0.042424243 0.30988276 0.7293777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 -0.020851362 0 -1 285 -0.0035714356 -2 -3 839 -0.019126331</internalNodes>
      <leafValues>-0.4159978 0.37063274 0.12879081 -0.21442424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 0.038843453 0 -1 427 0.009257769 -2 -3 840 -0.017853409</internalNodes>
      <leafValues>-0.25088665 0.06574071 0.35979313 -0.09219041</leafValues>
     </_>
     <_>
      <internalNodes>1 2 841 -0.02753295 0 -1 842 -0.007853597 -2 -3 843 -0.05372728</internalNodes>
      <leafValues>0.17310624 -0.64816976 -0.47934103 0.041231792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0019692108 0 -1 844 -0.0003464386 -2 -3 845 -0.0019301734</internalNodes>
      <leafValues>-0.011662026 -0.32050213 -0.39944494 0.18380591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 231 0.001672162 0 -1 394 -0.0006653783 -2 -3 846 -0.023978598</internalNodes>
      <leafValues>0.1515832 -0.123245925 0.7787106 -0.39143673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 847 -0.02561475 0 -1 848 -0.0006792933 -2 -3 849 0.035034582</internalNodes>
      <leafValues>0.59678507 -0.4327775 -0.025357926 0.25742802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 850 -0.00013795728 0 -1 829 0.014288364 -2 -3 851 -0.10559001</internalNodes>
      <leafValues>-0.019980773 0.30945405 -0.33349845 0.023397412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 852 -0.04111048 0 -1 853 -0.10526344 -2 -3 854 0.0122353565</internalNodes>
      <leafValues>-0.5911289 0.49292114 -0.2593648 0.043627426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 855 0.0012311279 0 -1 856 0.0036182883 -2 -3 857 0.006661703</internalNodes>
      <leafValues>-0.27675235 0.08831673 0.18630043 -0.21734779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 858 0.078559525 0 -1 310 -0.0012528154 -2 -3 859 0.026669433</internalNodes>
      <leafValues>0.17945142 -0.0711912 -0.33035937 0.2804239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 -0.0057018944 0 -1 861 -0.0029386424 -2 -3 394 -0.015956188</internalNodes>
      <leafValues>0.14753875 -0.40816915 -0.5015275 0.07644042</leafValues>
     </_>
     <_>
      <internalNodes>1 2 862 -0.012703955 0 -1 863 -0.00011205376 -2 -3 864 -0.0019083444</internalNodes>
      <leafValues>0.50011766 -0.02659313 0.054295603 -0.20371147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 0.0028859552 0 -1 866 0.013660887 -2 -3 867 0.0011594355</internalNodes>
      <leafValues>0.054788455 -0.52944595 -0.6088069 0.08506109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 0.00071719894 0 -1 446 -0.01473922 -2 -3 869 0.0041011022</internalNodes>
      <leafValues>0.25201225 -0.19694239 0.007881267 0.3769346</leafValues>
     </_>
     <_>
      <internalNodes>1 2 870 -0.035367817 0 -1 871 -0.018619193 -2 -3 872 -0.0212196</internalNodes>
      <leafValues>0.5705527 -0.36370128 -0.21398087 0.044370648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 873 0.007727118 0 -1 395 -0.0025228388 -2 -3 874 -0.0013304378</internalNodes>
      <leafValues>0.21247046 -0.13771203 0.36485866 -0.040007297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.006759605 0 -1 876 0.037055805 -2 -3 616 -0.017110765</internalNodes>
      <leafValues>-0.85448295 0.5293342 -0.9784841 0.027304215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 0.009363415 0 -1 102 -0.0017768757 -2 -3 288 -0.002634707</internalNodes>
      <leafValues>0.1247301 -0.13712646 0.43329063 -0.1608296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 0.005959762 0 -1 878 -0.12390457 -2 -3 879 -0.018796394</internalNodes>
      <leafValues>-0.04543289 0.2104191 0.6502166 -0.75619125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.005261299 0 -1 881 -0.16558775 -2 -3 882 -0.0008825426</internalNodes>
      <leafValues>1.0 -0.5291075 0.19772775 -0.054866754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.0041034133 0 -1 884 0.016526699 -2 -3 885 -0.019808788</internalNodes>
      <leafValues>0.32402116 -0.69711447 0.026071755 -0.25539336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 0.016716849 0 -1 497 0.010114256 -2 -3 887 -0.03148679</internalNodes>
      <leafValues>-0.027942555 0.24325012 0.24573982 -0.558865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 0.102402985 0 -1 889 0.00010049974 -2 -3 890 0.2628597</internalNodes>
      <leafValues>-0.09875219 0.14096755 -0.7090992 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 0.0005767038 0 -1 892 0.0027017437 -2 -3 893 -0.0054415404</internalNodes>
      <leafValues>-0.10953281 0.3348506 0.44155738 0.02184811</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 -0.00041040944 0 -1 895 0.17389774 -2 -3 33 -0.015538866</internalNodes>
      <leafValues>-0.2234784 0.22646357 -0.29238594 0.13528974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 896 -0.04999964 0 -1 897 -0.009938046 -2 -3 898 -0.0017993755</internalNodes>
      <leafValues>-0.7483503 0.43976182 -0.44741407 0.009219903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 899 -0.02297939 0 -1 900 -0.06662668 -2 -3 901 0.020926889</internalNodes>
      <leafValues>-0.83612895 0.07788163 0.050055675 -0.41367942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 902 -0.009415387 0 -1 903 0.004725189 -2 -3 904 -0.003731298</internalNodes>
      <leafValues>0.1672919 -0.4047917 -0.77904254 -0.062888935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.002732867 0 -1 905 -0.026707305 -2 -3 906 -0.02610172</internalNodes>
      <leafValues>-0.5032371 0.35006237 -0.58551717 -0.02778136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 783 0.054123502 0 -1 907 0.0039867563 -2 -3 908 -0.36805037</internalNodes>
      <leafValues>-0.113145836 0.10314402 -0.87326956 0.49890545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 909 -0.021977235 0 -1 910 -0.012847248 -2 -3 584 -0.002814054</internalNodes>
      <leafValues>0.6370139 -0.061689712 -0.6013757 0.4222687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 911 0.0019308578 0 -1 912 -0.011458286 -2 -3 913 -0.025432482</internalNodes>
      <leafValues>0.2052381 -0.16478842 -0.5204395 0.16698532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 914 0.0009915561 0 -1 915 0.02360278 -2 -3 916 -0.21678774</internalNodes>
      <leafValues>-0.2992005 0.0740458 0.5518856 0.019535631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 917 -0.00037671672 0 -1 102 0.00084375025 -2 -3 918 -0.000815833</internalNodes>
      <leafValues>-0.003926578 0.3194445 0.070183985 -0.22043096</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>29</maxWeakCount>
    <stageThreshold>-0.5715824</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 919 0.01764564 0 -1 920 -0.008149359 -2 -3 66 0.0025581033</internalNodes>
      <leafValues>0.37689394 0.02757353 0.3542601 0.7563291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 921 0.02228995 0 -1 922 -0.0045947516 -2 -3 923 -0.0026514481</internalNodes>
      <leafValues>-0.007098812 -0.38148698 0.3876773 -0.11288804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 0.00095147657 0 -1 925 -0.01797812 -2 -3 619 -0.00575211</internalNodes>
      <leafValues>0.073576786 -0.32436025 0.29127836 -0.05393479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 926 -0.064228095 0 -1 348 0.0051198746 -2 -3 226 -0.013364844</internalNodes>
      <leafValues>-0.31062734 0.17414746 0.30212623 -0.030903935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 105 0.00085801096 0 -1 927 0.0054411613 -2 -3 928 0.0042974385</internalNodes>
      <leafValues>-0.27738926 0.15774778 0.19198175 -0.19385542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 929 0.0028798606 0 -1 930 -0.0076166424 -2 -3 310 -0.00041036142</internalNodes>
      <leafValues>-0.4875792 -0.04315674 0.2626993 -0.12825902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 -0.0827084 0 -1 932 -0.022831745 -2 -3 933 -0.03590431</internalNodes>
      <leafValues>0.44248468 -0.14628308 0.37553382 -0.002554893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.035810072 0 -1 935 0.003469163 -2 -3 936 0.107309125</internalNodes>
      <leafValues>1.0 -0.9499091 0.05647754 -0.33252725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 -0.0075486205 0 -1 938 0.13950506 -2 -3 86 -0.009329271</internalNodes>
      <leafValues>0.13295192 0.80637646 0.6314005 -0.07810531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 0.012180608 0 -1 940 0.0096657 -2 -3 941 -0.2546115</internalNodes>
      <leafValues>0.042113774 -0.7391809 0.43281278 -0.8468717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.025887057 0 -1 943 -0.008024367 -2 -3 727 0.0049852347</internalNodes>
      <leafValues>0.17972262 -0.8679378 -0.03814103 0.25577554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 944 -0.001812221 0 -1 945 -0.008027794 -2 -3 946 -0.03539694</internalNodes>
      <leafValues>0.2134121 -0.88636357 -0.50408906 -0.043265946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 947 0.003580306 0 -1 948 0.009271071 -2 -3 949 0.0923823</internalNodes>
      <leafValues>-0.15949939 0.22680505 0.21839173 -0.29404527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 950 0.0054308223 0 -1 951 -0.005767148 -2 -3 952 -0.008140764</internalNodes>
      <leafValues>-0.49973828 -0.022148369 0.3759973 -0.12144444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 953 0.0032301312 0 -1 954 0.14036222 -2 -3 955 0.010770233</internalNodes>
      <leafValues>-0.26400807 0.023651704 0.1913268 -0.5708942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 956 -0.008202253 0 -1 957 -0.0061789528 -2 -3 958 0.00021525242</internalNodes>
      <leafValues>-0.52422076 0.39052138 0.0067058313 -0.3133785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 959 -0.045750707 0 -1 960 -0.04521012 -2 -3 961 -0.28675777</internalNodes>
      <leafValues>-0.7079834 1.0 -0.7093804 0.038904876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 962 0.0058819065 0 -1 963 0.00485415 -2 -3 964 0.01047691</internalNodes>
      <leafValues>-0.22932851 0.23338892 -0.004507987 0.35575843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.0005658325 0 -1 965 0.00045504654 -2 -3 966 0.26214707</internalNodes>
      <leafValues>0.25015834 -0.0878794 -0.04331377 -0.6827169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 -0.0018427315 0 -1 968 -0.0003409802 -2 -3 969 -0.2642513</internalNodes>
      <leafValues>0.22157471 -0.19890918 0.24001157 -0.1836767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 970 0.015390454 0 -1 971 -0.06117046 -2 -3 972 0.013187441</internalNodes>
      <leafValues>-0.18479647 0.15120527 0.20529254 -0.602264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.109960705 0 -1 468 -0.0071387542 -2 -3 230 -0.0025488636</internalNodes>
      <leafValues>1.0 -0.9674524 0.02846288 -0.73123914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 0.00066770683 0 -1 68 0.0007858429 -2 -3 94 -0.0024522496</internalNodes>
      <leafValues>-0.20635463 0.22428423 -0.4737783 0.14022359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0009373593 0 -1 974 -0.039243545 -2 -3 975 -0.0006620416</internalNodes>
      <leafValues>-0.3168837 0.16502918 0.1456642 -0.2346121</leafValues>
     </_>
     <_>
      <internalNodes>1 2 976 -0.13245556 0 -1 977 0.0053387205 -2 -3 978 -0.0030505175</internalNodes>
      <leafValues>-0.0023671875 -0.7571244 0.894048 -0.83363044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 -0.010114325 0 -1 980 -0.03913194 -2 -3 981 -0.01394745</internalNodes>
      <leafValues>0.047941957 -0.5506903 0.18558365 -0.047715947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 982 0.027150385 0 -1 875 0.0002971797 -2 -3 983 -0.008105116</internalNodes>
      <leafValues>-0.13623255 0.08568282 0.50695145 -0.6919095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 984 -0.012497757 0 -1 985 -0.019002877 -2 -3 986 -0.012075257</internalNodes>
      <leafValues>0.13402344 -0.22934957 -0.081291094 0.27969494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.004734727 0 -1 987 -0.0053364793 -2 -3 653 0.0060752947</internalNodes>
      <leafValues>0.2503904 -0.5290473 -0.16538431 0.13299862</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>36</maxWeakCount>
    <stageThreshold>-0.5787169</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 988 0.005805159 0 -1 146 0.0040378664 -2 -3 620 -0.004478772</internalNodes>
      <leafValues>0.060690943 0.4004796 0.6508621 0.25799572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 989 0.000633978 0 -1 990 -0.025667386 -2 -3 838 -0.0015544839</internalNodes>
      <leafValues>0.18242455 -0.28412732 0.3305418 -0.19067827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 991 0.022841495 0 -1 992 -0.25101045 -2 -3 993 -0.035220467</internalNodes>
      <leafValues>-0.19568823 0.15699522 0.45383182 -0.04086529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 -9.65577e-05 0 -1 995 0.014313121 -2 -3 996 -0.017313763</internalNodes>
      <leafValues>0.11877919 -0.32106853 -0.30683675 0.16120718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 -0.34012902 0 -1 952 -0.048987977 -2 -3 998 0.009923809</internalNodes>
      <leafValues>0.39227465 -0.7196586 0.04934283 -0.4467277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 999 -0.019927062 0 -1 1000 0.009936256 -2 -3 1001 -0.005833458</internalNodes>
      <leafValues>-0.32035783 0.45042396 0.2282448 -0.044693492</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.0028183619 0 -1 1002 -0.0065446272 -2 -3 1003 -0.0071050394</internalNodes>
      <leafValues>0.22079998 -0.1258926 -0.5373246 0.31634295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.028498627 0 -1 1004 0.0001412114 -2 -3 1005 -0.012496459</internalNodes>
      <leafValues>-0.28256765 0.018792976 0.39940265 -0.010086676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1006 -0.029067716 0 -1 1007 -0.049038537 -2 -3 1008 0.0072740484</internalNodes>
      <leafValues>-0.30476907 0.5856356 -0.15339279 0.09877188</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 -0.0005583733 0 -1 1010 0.010792762 -2 -3 1011 0.0044245985</internalNodes>
      <leafValues>0.029921746 0.42765227 -0.05305759 -0.48128638</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1012 0.009107683 0 -1 189 -0.03628844 -2 -3 1013 -0.016728755</internalNodes>
      <leafValues>-0.42356867 0.051685568 0.48827952 -0.7654788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 7.639299e-05 0 -1 1014 0.001052141 -2 -3 1015 -0.00010019209</internalNodes>
      <leafValues>-0.30003062 0.19386601 0.1770321 -0.13045967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 -0.0014223631 0 -1 1017 0.045334928 -2 -3 1018 0.0073837517</internalNodes>
      <leafValues>-0.0056140977 0.31074846 -0.075219996 -0.579808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.014041503 0 -1 1019 0.30700982 -2 -3 1020 0.22908121</internalNodes>
      <leafValues>0.055793785 -0.47658432 -0.51124394 0.4789722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 -0.045866206 0 -1 1022 -0.00021342718 -2 -3 1023 -0.031774595</internalNodes>
      <leafValues>0.08995697 -0.15293337 0.46010593 -0.4680411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 914 0.040947776 0 -1 1024 0.000389184 -2 -3 761 0.0015154692</internalNodes>
      <leafValues>-0.12567225 0.09600101 -0.9566946 0.48463795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 0.004703208 0 -1 639 -0.00051907427 -2 -3 1025 0.059140123</internalNodes>
      <leafValues>0.08426054 -0.16274495 0.53134936 -0.2452071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.019004945 0 -1 1026 0.007789624 -2 -3 1027 -0.28941965</internalNodes>
      <leafValues>0.05450796 -0.3621562 0.20276944 -0.780411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 -0.0027760658 0 -1 1028 -0.17055996 -2 -3 1029 0.001270937</internalNodes>
      <leafValues>0.03519892 -0.6744779 -0.055246014 0.17476715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1030 -0.0094255805 0 -1 1031 0.004362534 -2 -3 1032 0.015024107</internalNodes>
      <leafValues>-0.17069036 0.08710628 -0.016976276 0.3978316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1033 -0.012044795 0 -1 669 0.018935584 -2 -3 466 -0.0055340724</internalNodes>
      <leafValues>-0.58388877 0.22866637 0.158994 -0.08490617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1034 0.053925082 0 -1 1035 0.023903262 -2 -3 1036 -0.056877665</internalNodes>
      <leafValues>-0.11623469 0.16697696 -0.8573362 0.36204827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 0.020025887 0 -1 1038 0.03491608 -2 -3 1039 -0.003529088</internalNodes>
      <leafValues>0.001250823 -0.5691184 -0.30504718 0.7382475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1040 -0.001578328 0 -1 1041 -0.0029302775 -2 -3 1042 -0.0034588284</internalNodes>
      <leafValues>0.09466783 -0.11520434 -0.792409 0.8032992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.025509017 0 -1 1043 -0.008387252 -2 -3 214 -0.0016936667</internalNodes>
      <leafValues>-0.39806688 0.5021721 0.070485756 -0.14102118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1044 0.030634746 0 -1 1045 -0.01859374 -2 -3 1046 -0.015399671</internalNodes>
      <leafValues>-0.0043897233 0.3610907 0.43735015 -0.549453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1047 -0.020133212 0 -1 745 0.002032867 -2 -3 1048 -0.06886031</internalNodes>
      <leafValues>-0.06816543 0.15731125 0.8904529 -0.64311856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1049 -0.0007389783 0 -1 1050 0.047449306 -2 -3 1051 -0.041395426</internalNodes>
      <leafValues>-0.13004461 0.27483445 -0.14802666 0.22519377</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1052 0.054354005 0 -1 1053 -0.054541215 -2 -3 1054 0.0017858262</internalNodes>
      <leafValues>-0.6310323 0.033593155 -0.79650044 0.35406598</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1055 -0.0012369357 0 -1 1056 -0.124138266 -2 -3 1057 -0.0036964803</internalNodes>
      <leafValues>-0.17928243 0.17647621 0.11289287 -0.22400106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1058 0.0031765045 0 -1 1059 -0.0026830498 -2 -3 863 0.0025707348</internalNodes>
      <leafValues>0.08477864 -0.17643856 -0.00014413359 0.45156366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 -0.12150925 0 -1 1061 -0.01687167 -2 -3 1062 -0.016587172</internalNodes>
      <leafValues>-0.56495684 0.85557234 -0.34182608 0.05843682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 0.033696353 0 -1 1064 -0.030612228 -2 -3 1065 0.023490537</internalNodes>
      <leafValues>-0.5124863 0.028700825 -0.9313875 0.7819968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 0.016269656 0 -1 99 -0.0008696087 -2 -3 1067 0.005421143</internalNodes>
      <leafValues>0.18024933 -0.04362317 -0.9463731 0.29050347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1068 0.08863891 0 -1 1069 0.01331025 -2 -3 1070 0.21135533</internalNodes>
      <leafValues>-0.09578787 0.13735272 0.44603485 -0.48011655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1071 -0.119006366 0 -1 1072 -0.0054566283 -2 -3 1073 -0.8241142</internalNodes>
      <leafValues>0.28866997 -0.18547158 0.90324026 0.062254235</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>36</maxWeakCount>
    <stageThreshold>-0.563791</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1074 -0.010033119 0 -1 1075 0.0036085746 -2 -3 1076 -0.00051285874</internalNodes>
      <leafValues>0.28282827 0.6379789 0.34870318 -0.031496063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1077 -0.08698488 0 -1 1078 -0.0050264285 -2 -3 136 0.0010629832</internalNodes>
      <leafValues>0.42726216 -0.3998644 0.01876124 -0.30863363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.010832389 0 -1 1079 0.0072362386 -2 -3 1080 0.12710756</internalNodes>
      <leafValues>-0.23631078 0.13255699 -0.001009106 0.3930214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1081 -0.13790935 0 -1 1082 0.021347389 -2 -3 1083 -0.00013287345</internalNodes>
      <leafValues>-0.5366003 0.026756914 -0.18692529 0.09452938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 -3.9827173e-05 0 -1 920 -0.007032035 -2 -3 1084 9.650705e-05</internalNodes>
      <leafValues>0.28112298 -0.06987811 0.039852228 -0.2660779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.03032213 0 -1 1086 0.04610303 -2 -3 1087 0.0047971113</internalNodes>
      <leafValues>-0.28028715 0.78621066 -0.05325574 0.21697561</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 0.09299787 0 -1 1089 -0.087247476 -2 -3 75 0.0034134039</internalNodes>
      <leafValues>0.24068815 -0.121796854 -0.11303737 0.35206226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.013402561 0 -1 198 -0.0008877107 -2 -3 1091 -0.00405636</internalNodes>
      <leafValues>0.42809126 0.009260709 0.11899282 -0.17183056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1092 -0.01019721 0 -1 1093 0.03470774 -2 -3 567 -0.027611358</internalNodes>
      <leafValues>-0.5320752 0.361856 -0.25205845 0.07345962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.0040203854 0 -1 1095 0.008803762 -2 -3 1 -0.024935868</internalNodes>
      <leafValues>-0.23746146 0.26811698 0.026010623 0.4700233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 94 0.0054725567 0 -1 1096 0.0045639705 -2 -3 1097 0.032285757</internalNodes>
      <leafValues>-0.06510278 0.16806145 -0.79414904 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1098 0.0407779 0 -1 1099 0.0017501272 -2 -3 1100 -0.0097615905</internalNodes>
      <leafValues>-0.0911317 0.12894021 0.7026626 -0.64730936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 591 0.0006620276 0 -1 727 -0.0007379502 -2 -3 675 0.0021175959</internalNodes>
      <leafValues>0.067986526 -0.1848907 0.25220084 -0.10786072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1101 -0.10150715 0 -1 69 0.0031912287 -2 -3 626 0.0012040276</internalNodes>
      <leafValues>-0.9350807 1.0 0.054821923 -0.26862848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0025857612 0 -1 832 -0.004034536 -2 -3 310 -0.0024354863</internalNodes>
      <leafValues>0.07774448 -0.24478695 0.30433697 -0.20271948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1102 -0.055769525 0 -1 1103 0.018988665 -2 -3 1104 -0.03989507</internalNodes>
      <leafValues>-0.45247373 0.09972411 -0.8040668 0.06422193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 0.00020997867 0 -1 1106 -8.9029854e-05 -2 -3 1107 0.06563347</internalNodes>
      <leafValues>0.066035844 -0.20430963 0.060984243 0.4927269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.0048995335 0 -1 1109 -0.05428193 -2 -3 639 0.002823662</internalNodes>
      <leafValues>0.84688175 0.0036228022 -0.96509224 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 0.0054823295 0 -1 1110 -0.008686936 -2 -3 1111 -0.26619744</internalNodes>
      <leafValues>-0.03470254 0.19536729 0.54295105 -0.7174878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1112 -0.025695745 0 -1 1113 -0.40861124 -2 -3 1114 -0.0023193364</internalNodes>
      <leafValues>-1.0 0.58980185 0.09733429 -0.107209206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1115 -0.0053310767 0 -1 1116 -0.01523741 -2 -3 1117 0.030035272</internalNodes>
      <leafValues>0.018143257 -0.58374023 0.08732453 -0.21278901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 -0.00097404886 0 -1 607 -0.0007632013 -2 -3 1118 -0.003878833</internalNodes>
      <leafValues>-0.3074 0.21875687 0.13725366 -0.18301012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1119 0.018406987 0 -1 598 -0.018840907 -2 -3 1120 -0.0026180204</internalNodes>
      <leafValues>0.45737746 -0.07233276 -0.14261448 0.45094037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1121 -0.012693813 0 -1 1122 -0.018358158 -2 -3 504 -0.0008913541</internalNodes>
      <leafValues>1.0 -0.53097594 0.124383904 -0.104789965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1123 -0.014373102 0 -1 1124 0.0013492396 -2 -3 1125 -0.04521549</internalNodes>
      <leafValues>-0.4801588 0.15493979 -0.0794298 0.14764969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1126 -0.0046692714 0 -1 1127 0.0061073597 -2 -3 1128 -0.004388501</internalNodes>
      <leafValues>0.27961966 -0.22854471 0.15943249 -0.12902622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1129 -0.0019754805 0 -1 616 0.002700629 -2 -3 1130 0.1731458</internalNodes>
      <leafValues>0.20279229 -0.23021449 -0.15285166 0.26040176</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1131 -0.03921268 0 -1 1132 -0.0013630918 -2 -3 1133 -0.05014407</internalNodes>
      <leafValues>-0.0875495 -0.891058 0.3256233 -0.014288831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 902 0.03904965 0 -1 1134 0.0003704019 -2 -3 1135 -0.009502539</internalNodes>
      <leafValues>-0.18986161 0.08421722 -0.20883901 0.2430382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 0.035960764 0 -1 1137 0.030073749 -2 -3 1138 -0.0007449502</internalNodes>
      <leafValues>-0.16041939 0.3715243 0.1817191 -0.24774688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.17527977 0 -1 41 -0.10780227 -2 -3 1140 -0.010356014</internalNodes>
      <leafValues>-0.85874635 0.085084334 0.3531349 -0.24349698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1141 -0.10863441 0 -1 1142 -0.003766817 -2 -3 1143 0.00034933345</internalNodes>
      <leafValues>0.0936448 -0.23833804 -0.06116549 0.2126939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1144 -7.6499695e-05 0 -1 1145 -0.00021718137 -2 -3 1146 -0.022307882</internalNodes>
      <leafValues>0.17966981 -0.08437713 0.8268029 -0.19095369</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 0.0015871916 0 -1 76 0.0020352649 -2 -3 1148 -0.018204723</internalNodes>
      <leafValues>0.0038091778 -0.3177208 -0.34045693 0.3177565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1149 0.02695024 0 -1 1150 -0.005615738 -2 -3 1151 -0.0064700153</internalNodes>
      <leafValues>0.13029395 -0.094916604 -0.41492793 0.5667448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 0.03981171 0 -1 1153 -0.0027569663 -2 -3 1154 0.0010482203</internalNodes>
      <leafValues>-0.20787533 0.08405995 -0.56578493 0.06807007</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>36</maxWeakCount>
    <stageThreshold>-0.54346097</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 41 -0.0063596955 0 -1 283 -0.0050479947 -2 -3 1155 -0.025941296</internalNodes>
      <leafValues>0.65171194 0.28426397 0.431694 0.01443299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1156 0.13036846 0 -1 1157 -0.026999822 -2 -3 1158 -0.045631826</internalNodes>
      <leafValues>-0.2390246 0.0848276 0.42141575 -0.055519037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0029164678 0 -1 1159 -0.00032291663 -2 -3 1160 -0.0006920764</internalNodes>
      <leafValues>0.031092199 -0.3001038 -0.2835586 0.24118423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1161 0.08592547 0 -1 1162 0.03467763 -2 -3 1163 -0.0250143</internalNodes>
      <leafValues>-0.05558723 0.30541143 0.04331151 -0.58319837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1164 0.004918942 0 -1 1165 -0.14021686 -2 -3 1166 -0.0007149572</internalNodes>
      <leafValues>-0.33232862 0.023397854 -0.14056554 0.22295271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 -0.004204374 0 -1 16 -0.061741173 -2 -3 1167 -0.003745268</internalNodes>
      <leafValues>-0.32021227 0.20646128 0.09428524 -0.2269577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 -0.04010718 0 -1 1169 -0.00071337656 -2 -3 1170 0.0041024527</internalNodes>
      <leafValues>0.65932465 -0.73321444 -0.027941711 0.2536388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 0.020355165 0 -1 1171 0.0039876 -2 -3 1172 0.07966694</internalNodes>
      <leafValues>0.07412143 -0.21518138 -0.59180886 0.18695676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 213 0.0004752408 0 -1 1173 -0.0012306769 -2 -3 1014 0.0008448974</internalNodes>
      <leafValues>0.20043366 -0.07413077 -0.27187085 0.11889522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1174 -0.0013907187 0 -1 1175 0.020218916 -2 -3 1176 0.0058162576</internalNodes>
      <leafValues>-0.024663156 0.30279088 -0.045711726 -0.50042707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1177 0.02328363 0 -1 1178 0.0052161217 -2 -3 1179 0.20885114</internalNodes>
      <leafValues>-0.030168168 0.22480246 -0.5382475 0.2044131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1180 0.0073788436 0 -1 1181 0.021062167 -2 -3 1182 0.02036526</internalNodes>
      <leafValues>-0.0860971 0.19076477 0.55493784 -0.02756888</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1183 0.009024834 0 -1 1184 -0.00036551803 -2 -3 1185 0.21363296</internalNodes>
      <leafValues>0.1729436 -0.049810596 -0.62846655 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1186 -0.013160245 0 -1 1187 -0.067708015 -2 -3 1188 -0.012418358</internalNodes>
      <leafValues>1.0 -0.8661886 -0.39591137 0.03813225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1189 -0.04540702 0 -1 1190 -0.051527698 -2 -3 1119 -0.062214497</internalNodes>
      <leafValues>-0.33976424 0.008608094 -0.71646446 0.12626484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1191 -0.018784892 0 -1 1192 -0.003089631 -2 -3 1193 0.030900493</internalNodes>
      <leafValues>0.49616122 0.029401822 -0.03876254 -0.5171297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0020934518 0 -1 348 0.0023227446 -2 -3 1194 4.976247e-05</internalNodes>
      <leafValues>-0.25061697 0.116370015 -0.12686184 0.36553758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1195 -0.0048806057 0 -1 1196 0.008517416 -2 -3 1197 -0.37672177</internalNodes>
      <leafValues>0.1520262 -0.8262451 0.43430758 -0.13534567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1198 -0.035023045 0 -1 1053 -0.020564346 -2 -3 1199 0.09992895</internalNodes>
      <leafValues>0.28175968 -0.4784133 -0.024493545 0.2559892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 761 0.00036808685 0 -1 1200 -0.00036975095 -2 -3 1201 0.025309455</internalNodes>
      <leafValues>0.12264078 -0.17605995 0.025804441 0.37451902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.011802854 0 -1 1202 0.016919084 -2 -3 497 0.0047143297</internalNodes>
      <leafValues>0.50463504 -0.28111234 -0.13614258 0.08483759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1203 -0.06510015 0 -1 1204 -0.016490163 -2 -3 1205 0.0013040137</internalNodes>
      <leafValues>-0.80567235 0.7031101 0.07302293 -0.19251704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.00010316115 0 -1 761 -0.000509392 -2 -3 1206 -0.011765607</internalNodes>
      <leafValues>0.21701914 -0.029138885 -0.22194204 0.69760066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1207 -0.015469713 0 -1 1087 0.01698776 -2 -3 678 -0.009469908</internalNodes>
      <leafValues>-0.33533034 0.3903014 -0.35783288 0.08446133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1208 -0.04958408 0 -1 1209 0.0011804197 -2 -3 1210 -0.42725182</internalNodes>
      <leafValues>0.48869637 0.035267662 -0.41602692 -0.015823219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1211 -0.22255155 0 -1 395 -0.0030921542 -2 -3 1212 -0.0008619778</internalNodes>
      <leafValues>0.93814415 -0.5362113 0.14757517 -0.06805015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 914 0.0043856385 0 -1 688 -0.01846705 -2 -3 1213 -0.19368675</internalNodes>
      <leafValues>0.60878056 -0.14981906 0.049477942 0.5812441</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1214 0.0033925492 0 -1 1215 -0.09537852 -2 -3 1216 0.00015432748</internalNodes>
      <leafValues>0.88912636 -0.07311112 -0.24724382 0.33037752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1217 0.2944473 0 -1 1218 0.011760693 -2 -3 1219 -0.020786272</internalNodes>
      <leafValues>-0.016407376 -0.61558235 -0.65842956 0.31772146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1220 0.020546649 0 -1 1221 0.0005623542 -2 -3 1222 -0.0034284675</internalNodes>
      <leafValues>-0.11262686 0.09266406 0.6780103 -0.97357804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1223 -0.030108865 0 -1 1224 -0.0040416215 -2 -3 247 -0.0010383138</internalNodes>
      <leafValues>0.23499274 -0.37428412 0.18755326 -0.061470617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1225 0.025054421 0 -1 1226 -0.00053413236 -2 -3 1227 0.0019278622</internalNodes>
      <leafValues>0.14927341 -0.115658626 -0.034037214 -0.6026167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1228 -0.010242555 0 -1 1229 -0.0039836755 -2 -3 783 -0.0012929618</internalNodes>
      <leafValues>0.52465475 0.041535586 0.08325096 -0.16993529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 -0.05319666 0 -1 1231 -0.021686848 -2 -3 1085 -0.03310591</internalNodes>
      <leafValues>0.51672745 -0.5062332 -0.21146336 0.07893895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1232 -0.0030636226 0 -1 1233 0.013074292 -2 -3 947 0.0006362229</internalNodes>
      <leafValues>-0.020778337 0.4498307 -0.19063051 0.055748105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1234 0.0005944002 0 -1 188 -0.0025644286 -2 -3 1235 -0.014444588</internalNodes>
      <leafValues>-0.67222035 -0.06105679 -0.42276272 0.10278196</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>36</maxWeakCount>
    <stageThreshold>-0.6011922</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1236 0.041097376 0 -1 1237 -0.0028993054 -2 -3 427 0.0059778765</internalNodes>
      <leafValues>0.34560326 0.019305019 0.3606371 0.70272374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1162 -0.030175067 0 -1 263 -0.0043683257 -2 -3 1238 0.002566697</internalNodes>
      <leafValues>0.46341398 -0.10237293 -0.18949428 0.1738764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.02097939 0 -1 1145 -0.00014149692 -2 -3 1239 -0.0012422614</internalNodes>
      <leafValues>-0.02111391 -0.29265147 0.35925177 -0.11308717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1129 -0.0013019603 0 -1 1240 -0.00013151183 -2 -3 1241 -0.047964305</internalNodes>
      <leafValues>0.23029804 -0.09946597 0.22787073 -0.20997724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1242 -0.010081874 0 -1 1243 -0.007233778 -2 -3 1244 0.013039013</internalNodes>
      <leafValues>1.0 -0.8791177 0.041149795 -0.464107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1191 0.013218918 0 -1 1245 0.0003312001 -2 -3 1246 0.15074915</internalNodes>
      <leafValues>-0.19696549 0.04543088 0.33914113 -0.65357053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1247 -0.035113372 0 -1 1248 0.0743835 -2 -3 898 0.0022676466</internalNodes>
      <leafValues>-0.6509348 0.44842687 0.06997291 -0.23151664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 0.005872412 0 -1 1249 0.006751422 -2 -3 1250 -0.0035721515</internalNodes>
      <leafValues>-0.1051507 0.12214592 0.47053894 -0.3777715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1251 -0.025273912 0 -1 57 0.31254804 -2 -3 366 0.000103323146</internalNodes>
      <leafValues>-0.0913018 0.3541425 -0.02032534 0.48674184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1252 0.0065893177 0 -1 862 0.024082728 -2 -3 1253 0.024943475</internalNodes>
      <leafValues>0.014367096 0.36787042 -0.3318289 0.43620983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 896 0.049665794 0 -1 441 -0.00077778613 -2 -3 1254 0.13995443</internalNodes>
      <leafValues>0.145053 -0.102585524 0.43556455 -0.6515004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1132 0.0017628779 0 -1 1255 -0.27563608 -2 -3 1256 -0.037397053</internalNodes>
      <leafValues>0.3491356 0.00013872131 0.84280825 -0.37941137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1257 0.0012607487 0 -1 1258 0.044705007 -2 -3 1259 -0.0015431062</internalNodes>
      <leafValues>0.06019337 -0.6134044 -0.5223583 0.03262051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1260 0.0004795584 0 -1 1261 -0.0045146705 -2 -3 1262 0.0027831402</internalNodes>
      <leafValues>-0.054198366 -0.4656168 0.12765002 -0.3529963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1263 -0.010728399 0 -1 1186 0.0031039743 -2 -3 1264 -0.025957316</internalNodes>
      <leafValues>0.69573843 -0.2770221 -0.31008178 0.011640599</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1265 0.007784239 0 -1 1266 -0.04697027 -2 -3 1267 0.014342645</internalNodes>
      <leafValues>-0.011106507 0.28847414 -0.6663949 0.5365257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.004061221 0 -1 679 0.003378032 -2 -3 1268 0.03677832</internalNodes>
      <leafValues>-0.048183177 0.17185235 -0.6187531 0.63743824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1269 -0.0055159084 0 -1 372 -0.03548481 -2 -3 952 -0.05016855</internalNodes>
      <leafValues>0.07263715 -0.33563495 0.4819778 0.01732266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1270 0.00452879 0 -1 1271 0.0394884 -2 -3 1272 0.08160138</internalNodes>
      <leafValues>-0.12104497 0.27613863 0.21931529 -0.6453946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1273 -0.022437323 0 -1 1274 0.014640022 -2 -3 1275 0.0015284563</internalNodes>
      <leafValues>-0.86179876 0.8142355 -0.029771348 0.23817545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1276 0.0069581284 0 -1 1277 -0.022907846 -2 -3 1278 -0.0027145487</internalNodes>
      <leafValues>0.054518003 -0.43703598 0.21311344 -0.06566849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1279 -0.0040753363 0 -1 1280 0.012348357 -2 -3 247 -0.0009517267</internalNodes>
      <leafValues>-0.033935566 0.30702525 0.11115604 -0.31385416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1281 0.2670726 0 -1 1282 0.024892319 -2 -3 537 -0.003540276</internalNodes>
      <leafValues>-0.025353337 -0.6161263 0.58249205 0.03337758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 -0.076299 0 -1 1284 0.005202055 -2 -3 1285 -0.00035153644</internalNodes>
      <leafValues>0.7266607 -0.40440404 0.11451517 -0.11732003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 644 -0.00095624436 0 -1 1286 -0.03569293 -2 -3 156 0.006994901</internalNodes>
      <leafValues>-0.47312507 0.028583381 0.08198742 -0.40675917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1287 -0.0011907681 0 -1 1288 0.00044529245 -2 -3 1289 -0.0020913705</internalNodes>
      <leafValues>-0.0809117 0.39796713 0.08013165 -0.18603326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1290 -0.5796236 0 -1 668 -0.010966292 -2 -3 337 -0.00020707981</internalNodes>
      <leafValues>0.38135135 -0.3359401 0.13806884 -0.1497476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 -0.04106886 0 -1 1291 -0.019329058 -2 -3 1292 -0.0111944415</internalNodes>
      <leafValues>0.56260514 -0.6685596 -0.7999836 0.032792702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00026246876 0 -1 553 0.014051631 -2 -3 1293 -0.0012245993</internalNodes>
      <leafValues>-0.2092958 0.15954949 0.21279332 -0.076358505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1294 0.21990374 0 -1 119 -0.0002646307 -2 -3 1295 0.026653688</internalNodes>
      <leafValues>0.062620476 -0.15915874 0.58171016 -0.94385946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1296 -0.0028579924 0 -1 1297 0.0028337967 -2 -3 1298 -0.0051642824</internalNodes>
      <leafValues>-0.65157557 0.14916714 0.30109394 -0.015448035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1299 0.004882328 0 -1 1300 -0.0010331669 -2 -3 1301 -0.009821436</internalNodes>
      <leafValues>0.1864978 -0.049922217 0.87051404 -0.62640303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1302 -0.014565755 0 -1 1303 -9.410635e-05 -2 -3 1304 -0.015136806</internalNodes>
      <leafValues>-0.53301775 0.2210156 -0.010903597 0.30062634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1305 -0.08171284 0 -1 1306 -0.003301183 -2 -3 937 0.00063651695</internalNodes>
      <leafValues>-0.27883577 0.05865814 -0.6982863 0.24713282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1307 0.012775102 0 -1 1308 -0.0025904542 -2 -3 1309 0.052869484</internalNodes>
      <leafValues>0.3222919 -0.02193921 -0.81567687 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 -0.009467264 0 -1 1310 -0.07071177 -2 -3 570 0.041988827</internalNodes>
      <leafValues>0.014527334 0.7845791 -0.43057534 0.8110866</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>2 3 10 6 -1.0</_>
     <_>2 6 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 2 -1.0</_>
     <_>6 0 4 2 2.0</_>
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
     <_>3 5 7 2 -1.0</_>
     <_>3 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 4 -1.0</_>
     <_>2 7 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 8 -1.0</_>
     <_>3 7 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 9 -1.0</_>
     <_>4 7 1 3 2.0</_>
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
     <_>5 10 4 4 -1.0</_>
     <_>5 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 3 -1.0</_>
     <_>2 1 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 4 -1.0</_>
     <_>2 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 9 8 -1.0</_>
     <_>1 7 9 4 2.0</_>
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
     <_>0 5 4 9 -1.0</_>
     <_>2 5 2 9 2.0</_>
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
     <_>7 1 3 12 -1.0</_>
     <_>8 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 10 -1.0</_>
     <_>0 3 4 5 2.0</_>
     <_>4 8 4 5 2.0</_>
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
     <_>4 8 4 3 -1.0</_>
     <_>6 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 4 -1.0</_>
     <_>3 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 1 -1.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 11 6 -1.0</_>
     <_>1 6 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 2 -1.0</_>
     <_>1 1 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 12 4 -1.0</_>
     <_>1 12 12 2 2.0</_>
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
     <_>4 5 4 4 -1.0</_>
     <_>4 7 4 2 2.0</_>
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
     <_>3 2 9 4 -1.0</_>
     <_>6 2 3 4 2.0</_>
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
     <_>8 2 6 2 -1.0</_>
     <_>8 2 3 1 2.0</_>
     <_>11 3 3 1 2.0</_>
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
     <_>12 1 2 9 -1.0</_>
     <_>13 1 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 7 6 -1.0</_>
     <_>3 9 7 3 2.0</_>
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
     <_>7 7 2 4 -1.0</_>
     <_>7 9 2 2 2.0</_>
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
     <_>0 5 2 8 -1.0</_>
     <_>1 5 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 8 -1.0</_>
     <_>4 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 2 -1.0</_>
     <_>3 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 2 -1.0</_>
     <_>8 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 2 -1.0</_>
     <_>8 4 3 1 2.0</_>
     <_>11 5 3 1 2.0</_>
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
     <_>8 3 6 8 -1.0</_>
     <_>8 3 3 4 2.0</_>
     <_>11 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 1 3 -1.0</_>
     <_>6 10 1 1 2.0</_>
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
     <_>7 10 1 2 -1.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 6 -1.0</_>
     <_>12 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 7 -1.0</_>
     <_>7 2 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 7 -1.0</_>
     <_>6 0 1 7 2.0</_>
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
     <_>2 6 8 2 -1.0</_>
     <_>2 6 4 1 2.0</_>
     <_>6 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 6 -1.0</_>
     <_>5 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 9 -1.0</_>
     <_>13 3 1 9 2.0</_>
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
     <_>8 10 1 4 -1.0</_>
     <_>8 12 1 2 2.0</_>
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
     <_>4 5 3 2 -1.0</_>
     <_>4 6 3 1 2.0</_>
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
     <_>1 0 12 1 -1.0</_>
     <_>5 0 4 1 2.0</_>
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
     <_>5 2 4 2 -1.0</_>
     <_>5 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 13 2 -1.0</_>
     <_>1 1 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 11 2 -1.0</_>
     <_>2 13 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 6 -1.0</_>
     <_>4 6 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 9 4 -1.0</_>
     <_>2 7 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 1 -1.0</_>
     <_>6 4 2 1 2.0</_>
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
     <_>8 7 6 7 -1.0</_>
     <_>11 7 3 7 2.0</_>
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
     <_>6 10 3 4 -1.0</_>
     <_>6 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 5 -1.0</_>
     <_>1 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 3 -1.0</_>
     <_>10 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 11 3 -1.0</_>
     <_>0 1 11 1 2.0</_>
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
     <_>0 9 4 5 -1.0</_>
     <_>2 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 6 1 -1.0</_>
     <_>4 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 2 -1.0</_>
     <_>5 9 3 1 2.0</_>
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
     <_>5 5 1 2 -1.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 2 -1.0</_>
     <_>8 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 5 -1.0</_>
     <_>13 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 1 -1.0</_>
     <_>6 8 2 1 2.0</_>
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
     <_>1 3 1 4 -1.0</_>
     <_>1 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 2 -1.0</_>
     <_>3 10 3 1 2.0</_>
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
     <_>6 5 1 2 -1.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 1 4 -1.0</_>
     <_>5 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 4 -1.0</_>
     <_>0 6 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 2 -1.0</_>
     <_>8 7 2 2 2.0</_>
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
     <_>6 2 8 2 -1.0</_>
     <_>6 3 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 2 -1.0</_>
     <_>9 3 1 1 2.0</_>
     <_>10 4 1 1 2.0</_>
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
     <_>6 1 2 1 -1.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 1 9 -1.0</_>
     <_>1 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 1 2 -1.0</_>
     <_>3 3 1 1 2.0</_>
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
     <_>0 8 1 2 -1.0</_>
     <_>0 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 2 -1.0</_>
     <_>12 11 1 1 2.0</_>
     <_>13 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 2 -1.0</_>
     <_>11 10 1 1 2.0</_>
     <_>12 11 1 1 2.0</_>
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
     <_>6 4 2 1 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 7 -1.0</_>
     <_>6 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 9 4 -1.0</_>
     <_>4 6 9 2 2.0</_>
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
     <_>4 4 6 2 -1.0</_>
     <_>6 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 6 -1.0</_>
     <_>2 7 2 6 2.0</_>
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
     <_>4 3 4 8 -1.0</_>
     <_>4 7 4 4 2.0</_>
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
     <_>6 12 8 2 -1.0</_>
     <_>10 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 9 4 -1.0</_>
     <_>3 7 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 2 -1.0</_>
     <_>1 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 8 -1.0</_>
     <_>1 2 1 8 2.0</_>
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
     <_>5 9 3 4 -1.0</_>
     <_>6 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 10 6 -1.0</_>
     <_>1 7 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 1 6 -1.0</_>
     <_>7 7 1 3 2.0</_>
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
     <_>6 0 8 5 -1.0</_>
     <_>10 0 4 5 2.0</_>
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
     <_>0 2 2 6 -1.0</_>
     <_>1 2 1 6 2.0</_>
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
     <_>7 3 1 3 -1.0</_>
     <_>7 4 1 1 2.0</_>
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
     <_>0 12 14 2 -1.0</_>
     <_>0 13 14 1 2.0</_>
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
     <_>7 1 2 4 -1.0</_>
     <_>8 1 1 4 2.0</_>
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
     <_>2 1 12 1 -1.0</_>
     <_>6 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 4 -1.0</_>
     <_>6 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 6 -1.0</_>
     <_>5 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 4 -1.0</_>
     <_>8 0 3 2 2.0</_>
     <_>11 2 3 2 2.0</_>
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
     <_>2 4 2 1 -1.0</_>
     <_>3 4 1 1 2.0</_>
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
     <_>0 12 6 2 -1.0</_>
     <_>3 12 3 2 2.0</_>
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
     <_>4 3 4 4 -1.0</_>
     <_>6 3 2 4 2.0</_>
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
     <_>6 3 5 4 -1.0</_>
     <_>6 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 4 -1.0</_>
     <_>3 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 9 3 -1.0</_>
     <_>4 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 4 -1.0</_>
     <_>3 0 1 2 2.0</_>
     <_>4 2 1 2 2.0</_>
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
     <_>11 10 2 4 -1.0</_>
     <_>11 10 1 2 2.0</_>
     <_>12 12 1 2 2.0</_>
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
     <_>3 0 7 2 -1.0</_>
     <_>3 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 1 8 -1.0</_>
     <_>10 10 1 4 2.0</_>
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
     <_>2 7 12 2 -1.0</_>
     <_>2 8 12 1 2.0</_>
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
     <_>2 0 2 12 -1.0</_>
     <_>2 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 2 -1.0</_>
     <_>0 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 2 -1.0</_>
     <_>11 4 1 2 2.0</_>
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
     <_>2 4 2 2 -1.0</_>
     <_>2 4 1 1 2.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 6 -1.0</_>
     <_>6 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 11 4 -1.0</_>
     <_>1 6 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 3 -1.0</_>
     <_>12 1 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 8 -1.0</_>
     <_>3 6 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 10 -1.0</_>
     <_>1 6 12 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 3 -1.0</_>
     <_>3 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 9 -1.0</_>
     <_>9 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 2 -1.0</_>
     <_>1 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 11 4 -1.0</_>
     <_>1 7 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 14 -1.0</_>
     <_>6 0 4 7 2.0</_>
     <_>10 7 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 8 -1.0</_>
     <_>10 3 2 4 2.0</_>
     <_>12 7 2 4 2.0</_>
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
     <_>8 10 2 2 -1.0</_>
     <_>9 10 1 2 2.0</_>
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
     <_>3 4 8 6 -1.0</_>
     <_>3 4 4 3 2.0</_>
     <_>7 7 4 3 2.0</_>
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
     <_>6 12 8 2 -1.0</_>
     <_>6 12 4 1 2.0</_>
     <_>10 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 4 -1.0</_>
     <_>6 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 5 2 -1.0</_>
     <_>5 12 5 1 2.0</_>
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
     <_>4 5 6 1 -1.0</_>
     <_>6 5 2 1 2.0</_>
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
     <_>10 0 4 8 -1.0</_>
     <_>10 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 4 -1.0</_>
     <_>3 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 3 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 10 -1.0</_>
     <_>1 1 1 10 2.0</_>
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
     <_>4 1 3 8 -1.0</_>
     <_>4 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 10 4 -1.0</_>
     <_>6 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 4 -1.0</_>
     <_>6 7 1 2 2.0</_>
     <_>7 9 1 2 2.0</_>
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
     <_>0 2 8 2 -1.0</_>
     <_>0 3 8 1 2.0</_>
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
     <_>12 0 2 11 -1.0</_>
     <_>13 0 1 11 2.0</_>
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
     <_>4 8 4 2 -1.0</_>
     <_>4 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 6 1 -1.0</_>
     <_>10 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 10 1 -1.0</_>
     <_>7 6 5 1 2.0</_>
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
     <_>8 5 4 2 -1.0</_>
     <_>8 5 2 1 2.0</_>
     <_>10 6 2 1 2.0</_>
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
     <_>9 5 2 2 -1.0</_>
     <_>9 5 1 1 2.0</_>
     <_>10 6 1 1 2.0</_>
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
     <_>9 7 2 2 -1.0</_>
     <_>9 7 1 1 2.0</_>
     <_>10 8 1 1 2.0</_>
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
     <_>0 5 2 6 -1.0</_>
     <_>1 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 2 -1.0</_>
     <_>6 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 2 -1.0</_>
     <_>2 2 2 1 2.0</_>
     <_>4 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 2 -1.0</_>
     <_>7 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 2 -1.0</_>
     <_>8 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 6 -1.0</_>
     <_>4 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 2 -1.0</_>
     <_>5 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 2 -1.0</_>
     <_>4 2 5 1 2.0</_>
     <_>9 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 8 -1.0</_>
     <_>0 10 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 3 2 -1.0</_>
     <_>1 3 3 1 2.0</_>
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
     <_>2 2 2 4 -1.0</_>
     <_>2 2 1 2 2.0</_>
     <_>3 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 6 -1.0</_>
     <_>1 5 2 3 2.0</_>
     <_>3 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 4 -1.0</_>
     <_>3 6 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 7 2 -1.0</_>
     <_>5 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 2 -1.0</_>
     <_>11 0 2 2 2.0</_>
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
     <_>4 12 9 2 -1.0</_>
     <_>7 12 3 2 2.0</_>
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
     <_>3 12 11 2 -1.0</_>
     <_>3 13 11 1 2.0</_>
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
     <_>6 1 6 9 -1.0</_>
     <_>6 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 6 -1.0</_>
     <_>4 7 6 3 2.0</_>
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
     <_>3 6 8 2 -1.0</_>
     <_>3 7 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 13 -1.0</_>
     <_>2 1 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 2 -1.0</_>
     <_>8 3 3 1 2.0</_>
     <_>11 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 1 -1.0</_>
     <_>5 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 1 4 -1.0</_>
     <_>5 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 7 2 -1.0</_>
     <_>0 11 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 6 -1.0</_>
     <_>5 8 2 6 2.0</_>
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
     <_>4 7 2 4 -1.0</_>
     <_>4 7 1 2 2.0</_>
     <_>5 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 5 -1.0</_>
     <_>13 4 1 5 2.0</_>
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
     <_>10 0 4 6 -1.0</_>
     <_>12 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 8 -1.0</_>
     <_>5 4 3 4 2.0</_>
     <_>8 8 3 4 2.0</_>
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
     <_>4 11 4 2 -1.0</_>
     <_>4 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 1 2 -1.0</_>
     <_>9 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 2 -1.0</_>
     <_>0 3 4 1 2.0</_>
     <_>4 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 3 -1.0</_>
     <_>2 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 10 -1.0</_>
     <_>9 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 2 -1.0</_>
     <_>9 3 3 2 2.0</_>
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
     <_>12 1 2 12 -1.0</_>
     <_>12 1 1 6 2.0</_>
     <_>13 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 4 -1.0</_>
     <_>1 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 2 -1.0</_>
     <_>0 7 3 1 2.0</_>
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
     <_>2 1 12 9 -1.0</_>
     <_>6 1 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 8 -1.0</_>
     <_>1 0 1 4 2.0</_>
     <_>2 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 6 -1.0</_>
     <_>4 2 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 3 -1.0</_>
     <_>3 1 2 1 2.0</_>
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
     <_>0 13 2 1 -1.0</_>
     <_>1 13 1 1 2.0</_>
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
     <_>0 0 2 1 -1.0</_>
     <_>1 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 11 -1.0</_>
     <_>11 1 2 11 2.0</_>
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
     <_>9 4 2 1 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 4 -1.0</_>
     <_>2 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 9 -1.0</_>
     <_>5 1 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 2 -1.0</_>
     <_>6 1 1 1 2.0</_>
     <_>7 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 2 -1.0</_>
     <_>2 8 1 1 2.0</_>
     <_>3 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 4 -1.0</_>
     <_>4 2 5 2 2.0</_>
     <_>9 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 4 -1.0</_>
     <_>6 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 6 -1.0</_>
     <_>0 5 2 3 2.0</_>
     <_>2 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 4 -1.0</_>
     <_>5 3 2 2 2.0</_>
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
     <_>6 4 4 4 -1.0</_>
     <_>8 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 10 -1.0</_>
     <_>3 2 3 5 2.0</_>
     <_>6 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 2 -1.0</_>
     <_>8 3 1 1 2.0</_>
     <_>9 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 3 -1.0</_>
     <_>0 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 1 -1.0</_>
     <_>11 6 1 1 2.0</_>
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
     <_>0 1 2 1 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 13 4 -1.0</_>
     <_>0 6 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 10 -1.0</_>
     <_>7 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 6 -1.0</_>
     <_>5 11 7 3 2.0</_>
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
     <_>7 3 2 4 -1.0</_>
     <_>8 3 1 4 2.0</_>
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
     <_>8 0 5 2 -1.0</_>
     <_>8 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 3 -1.0</_>
     <_>11 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 2 -1.0</_>
     <_>6 3 3 1 2.0</_>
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
     <_>6 12 3 2 -1.0</_>
     <_>6 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 2 -1.0</_>
     <_>8 7 3 1 2.0</_>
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
     <_>9 6 4 2 -1.0</_>
     <_>9 6 2 1 2.0</_>
     <_>11 7 2 1 2.0</_>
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
     <_>1 0 13 12 -1.0</_>
     <_>1 6 13 6 2.0</_>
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
     <_>0 3 10 1 -1.0</_>
     <_>5 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 9 -1.0</_>
     <_>2 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 10 4 -1.0</_>
     <_>2 8 5 2 2.0</_>
     <_>7 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 1 -1.0</_>
     <_>4 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 2 -1.0</_>
     <_>1 7 6 1 2.0</_>
     <_>7 8 6 1 2.0</_>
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
     <_>6 5 2 2 -1.0</_>
     <_>6 6 2 1 2.0</_>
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
     <_>7 7 4 4 -1.0</_>
     <_>7 9 4 2 2.0</_>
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
     <_>9 0 4 2 -1.0</_>
     <_>9 1 4 1 2.0</_>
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
     <_>6 4 2 4 -1.0</_>
     <_>7 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 3 -1.0</_>
     <_>9 7 1 3 2.0</_>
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
     <_>1 4 12 10 -1.0</_>
     <_>7 4 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 8 2 -1.0</_>
     <_>4 12 4 1 2.0</_>
     <_>8 13 4 1 2.0</_>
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
     <_>7 12 2 1 -1.0</_>
     <_>8 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 8 2 -1.0</_>
     <_>5 12 4 1 2.0</_>
     <_>9 13 4 1 2.0</_>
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
     <_>5 8 4 2 -1.0</_>
     <_>5 9 4 1 2.0</_>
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
     <_>4 0 5 6 -1.0</_>
     <_>4 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 12 -1.0</_>
     <_>4 1 3 6 2.0</_>
     <_>7 7 3 6 2.0</_>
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
     <_>0 3 2 10 -1.0</_>
     <_>0 8 2 5 2.0</_>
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
     <_>0 4 7 6 -1.0</_>
     <_>0 7 7 3 2.0</_>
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
     <_>0 7 6 4 -1.0</_>
     <_>0 7 3 2 2.0</_>
     <_>3 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 3 -1.0</_>
     <_>4 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 1 -1.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 2 -1.0</_>
     <_>2 3 1 1 2.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 10 -1.0</_>
     <_>6 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 6 -1.0</_>
     <_>4 7 4 3 2.0</_>
     <_>8 10 4 3 2.0</_>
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
     <_>4 7 2 4 -1.0</_>
     <_>5 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 2 -1.0</_>
     <_>3 2 3 1 2.0</_>
     <_>6 3 3 1 2.0</_>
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
     <_>3 4 6 2 -1.0</_>
     <_>5 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 4 -1.0</_>
     <_>4 11 1 2 2.0</_>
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
     <_>1 8 8 2 -1.0</_>
     <_>5 8 4 2 2.0</_>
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
     <_>9 12 5 2 -1.0</_>
     <_>9 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 8 -1.0</_>
     <_>8 6 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 3 4 -1.0</_>
     <_>10 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 4 -1.0</_>
     <_>11 5 1 2 2.0</_>
     <_>12 7 1 2 2.0</_>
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
     <_>2 2 12 8 -1.0</_>
     <_>2 6 12 4 2.0</_>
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
     <_>4 4 2 2 -1.0</_>
     <_>5 4 1 2 2.0</_>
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
     <_>0 1 2 8 -1.0</_>
     <_>1 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 2 7 -1.0</_>
     <_>2 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 1 -1.0</_>
     <_>8 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 9 -1.0</_>
     <_>2 4 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 2 -1.0</_>
     <_>3 1 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1.0</_>
     <_>7 3 2 2 2.0</_>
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
     <_>10 1 3 2 -1.0</_>
     <_>11 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 7 4 -1.0</_>
     <_>3 7 7 2 2.0</_>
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
     <_>10 9 4 5 -1.0</_>
     <_>12 9 2 5 2.0</_>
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
     <_>6 9 1 2 -1.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 10 -1.0</_>
     <_>0 4 5 5 2.0</_>
     <_>5 9 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 7 2 -1.0</_>
     <_>7 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 8 -1.0</_>
     <_>0 6 1 4 2.0</_>
     <_>1 10 1 4 2.0</_>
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
     <_>0 0 2 7 -1.0</_>
     <_>1 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 10 -1.0</_>
     <_>3 1 2 5 2.0</_>
     <_>5 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 8 1 -1.0</_>
     <_>10 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 12 -1.0</_>
     <_>0 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 6 -1.0</_>
     <_>13 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 5 4 -1.0</_>
     <_>5 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 2 -1.0</_>
     <_>10 10 1 1 2.0</_>
     <_>11 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 4 -1.0</_>
     <_>6 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 9 -1.0</_>
     <_>6 3 4 9 2.0</_>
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
     <_>5 6 1 4 -1.0</_>
     <_>5 8 1 2 2.0</_>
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
     <_>0 1 6 13 -1.0</_>
     <_>3 1 3 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 2 -1.0</_>
     <_>0 3 1 1 2.0</_>
     <_>1 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 5 10 -1.0</_>
     <_>3 8 5 5 2.0</_>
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
     <_>7 8 3 4 -1.0</_>
     <_>8 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 9 10 -1.0</_>
     <_>1 5 9 5 2.0</_>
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
     <_>7 5 2 2 -1.0</_>
     <_>7 5 1 1 2.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 3 -1.0</_>
     <_>10 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 2 -1.0</_>
     <_>4 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 2 -1.0</_>
     <_>11 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 4 -1.0</_>
     <_>8 7 3 2 2.0</_>
     <_>11 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 2 -1.0</_>
     <_>10 11 2 1 2.0</_>
     <_>12 12 2 1 2.0</_>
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
     <_>0 1 14 2 -1.0</_>
     <_>0 1 7 1 2.0</_>
     <_>7 2 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 2 -1.0</_>
     <_>5 3 2 1 2.0</_>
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
     <_>10 0 4 6 -1.0</_>
     <_>10 0 2 3 2.0</_>
     <_>12 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.0</_>
     <_>8 2 1 2 2.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 7 -1.0</_>
     <_>6 1 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 2 -1.0</_>
     <_>10 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 6 -1.0</_>
     <_>0 3 3 3 2.0</_>
     <_>3 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 4 -1.0</_>
     <_>11 1 1 2 2.0</_>
     <_>12 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 7 2 -1.0</_>
     <_>7 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 5 2 -1.0</_>
     <_>8 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 1 4 -1.0</_>
     <_>9 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 4 -1.0</_>
     <_>11 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 7 2 -1.0</_>
     <_>2 6 7 1 2.0</_>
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
     <_>0 8 8 4 -1.0</_>
     <_>0 8 4 2 2.0</_>
     <_>4 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 6 -1.0</_>
     <_>6 3 1 3 2.0</_>
     <_>7 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 1 -1.0</_>
     <_>7 5 1 1 2.0</_>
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
     <_>4 2 6 4 -1.0</_>
     <_>7 2 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 2 -1.0</_>
     <_>4 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>0 0 2 1 2.0</_>
     <_>2 1 2 1 2.0</_>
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
     <_>2 4 11 4 -1.0</_>
     <_>2 6 11 2 2.0</_>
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
     <_>4 1 6 4 -1.0</_>
     <_>4 3 6 2 2.0</_>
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
     <_>5 7 3 4 -1.0</_>
     <_>5 9 3 2 2.0</_>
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
     <_>6 0 1 2 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 1 -1.0</_>
     <_>9 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 2 -1.0</_>
     <_>12 2 2 2 2.0</_>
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
     <_>9 4 4 8 -1.0</_>
     <_>9 4 2 4 2.0</_>
     <_>11 8 2 4 2.0</_>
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
     <_>2 5 8 4 -1.0</_>
     <_>2 7 8 2 2.0</_>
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
     <_>1 10 6 4 -1.0</_>
     <_>3 10 2 4 2.0</_>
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
     <_>7 0 2 1 -1.0</_>
     <_>8 0 1 1 2.0</_>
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
     <_>2 2 7 9 -1.0</_>
     <_>2 5 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 4 -1.0</_>
     <_>8 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 8 -1.0</_>
     <_>5 0 2 8 2.0</_>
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
     <_>7 9 1 4 -1.0</_>
     <_>7 11 1 2 2.0</_>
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
     <_>4 3 2 10 -1.0</_>
     <_>4 8 2 5 2.0</_>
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
     <_>0 3 6 2 -1.0</_>
     <_>3 3 3 2 2.0</_>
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
     <_>8 12 6 2 -1.0</_>
     <_>11 12 3 2 2.0</_>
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
     <_>0 13 6 1 -1.0</_>
     <_>3 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 2 -1.0</_>
     <_>10 3 1 1 2.0</_>
     <_>11 4 1 1 2.0</_>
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
     <_>2 5 8 1 -1.0</_>
     <_>6 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 2 -1.0</_>
     <_>5 3 1 1 2.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 9 1 -1.0</_>
     <_>6 1 3 1 2.0</_>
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
     <_>9 0 4 4 -1.0</_>
     <_>9 0 2 2 2.0</_>
     <_>11 2 2 2 2.0</_>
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
     <_>3 3 2 2 -1.0</_>
     <_>3 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 6 -1.0</_>
     <_>6 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 6 -1.0</_>
     <_>3 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 3 -1.0</_>
     <_>5 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 6 -1.0</_>
     <_>4 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 4 -1.0</_>
     <_>4 0 2 2 2.0</_>
     <_>6 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 4 -1.0</_>
     <_>1 5 1 4 2.0</_>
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
     <_>0 12 6 1 -1.0</_>
     <_>3 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 2 -1.0</_>
     <_>0 4 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 8 -1.0</_>
     <_>6 6 3 4 2.0</_>
     <_>9 10 3 4 2.0</_>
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
     <_>0 0 9 1 -1.0</_>
     <_>3 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 3 2 -1.0</_>
     <_>1 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 1 8 -1.0</_>
     <_>2 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 1 -1.0</_>
     <_>11 1 2 1 2.0</_>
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
     <_>3 7 2 5 -1.0</_>
     <_>4 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 2 -1.0</_>
     <_>3 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 2 -1.0</_>
     <_>7 5 2 1 2.0</_>
     <_>9 6 2 1 2.0</_>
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
     <_>3 3 1 2 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 6 -1.0</_>
     <_>6 7 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 4 -1.0</_>
     <_>13 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 1 -1.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 2 -1.0</_>
     <_>8 1 2 1 2.0</_>
     <_>10 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 2 -1.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 4 -1.0</_>
     <_>3 1 5 2 2.0</_>
     <_>8 3 5 2 2.0</_>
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
     <_>10 0 4 7 -1.0</_>
     <_>12 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 10 4 -1.0</_>
     <_>1 10 10 2 2.0</_>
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
     <_>6 3 4 3 -1.0</_>
     <_>8 3 2 3 2.0</_>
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
     <_>5 8 4 3 -1.0</_>
     <_>5 9 4 1 2.0</_>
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
     <_>9 12 4 2 -1.0</_>
     <_>9 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 8 -1.0</_>
     <_>9 6 1 8 2.0</_>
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
     <_>3 2 8 10 -1.0</_>
     <_>3 2 4 5 2.0</_>
     <_>7 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 2 -1.0</_>
     <_>6 2 4 1 2.0</_>
     <_>10 3 4 1 2.0</_>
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
     <_>9 6 2 2 -1.0</_>
     <_>9 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 2 -1.0</_>
     <_>0 8 6 1 2.0</_>
     <_>6 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 7 -1.0</_>
     <_>13 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 2 -1.0</_>
     <_>11 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 8 -1.0</_>
     <_>0 3 2 4 2.0</_>
     <_>2 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 2 -1.0</_>
     <_>1 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 8 -1.0</_>
     <_>8 0 1 4 2.0</_>
     <_>9 4 1 4 2.0</_>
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
     <_>6 4 4 1 -1.0</_>
     <_>8 4 2 1 2.0</_>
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
     <_>0 1 2 7 -1.0</_>
     <_>1 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 10 5 -1.0</_>
     <_>5 5 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 5 -1.0</_>
     <_>1 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 10 -1.0</_>
     <_>3 3 5 5 2.0</_>
     <_>8 8 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 7 10 -1.0</_>
     <_>4 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 9 9 -1.0</_>
     <_>2 8 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 1 -1.0</_>
     <_>3 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 2 -1.0</_>
     <_>7 4 1 2 2.0</_>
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
     <_>6 8 2 1 -1.0</_>
     <_>7 8 1 1 2.0</_>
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
     <_>1 9 8 1 -1.0</_>
     <_>5 9 4 1 2.0</_>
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
     <_>2 6 12 8 -1.0</_>
     <_>8 6 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 3 -1.0</_>
     <_>8 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1.0</_>
     <_>4 7 2 1 2.0</_>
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
     <_>6 7 2 2 -1.0</_>
     <_>7 7 1 2 2.0</_>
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
     <_>3 8 8 6 -1.0</_>
     <_>7 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 13 -1.0</_>
     <_>5 0 1 13 2.0</_>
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
     <_>3 5 8 1 -1.0</_>
     <_>7 5 4 1 2.0</_>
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
     <_>3 0 3 4 -1.0</_>
     <_>3 2 3 2 2.0</_>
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
     <_>9 5 1 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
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
     <_>2 8 2 6 -1.0</_>
     <_>2 8 1 3 2.0</_>
     <_>3 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 2 -1.0</_>
     <_>10 5 3 1 2.0</_>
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
     <_>1 10 4 2 -1.0</_>
     <_>1 10 2 1 2.0</_>
     <_>3 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 7 -1.0</_>
     <_>9 0 1 7 2.0</_>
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
     <_>0 7 1 4 -1.0</_>
     <_>0 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 4 -1.0</_>
     <_>8 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 12 -1.0</_>
     <_>0 6 2 4 2.0</_>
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
     <_>8 1 2 2 -1.0</_>
     <_>9 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 11 -1.0</_>
     <_>10 1 2 11 2.0</_>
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
     <_>2 6 6 2 -1.0</_>
     <_>2 6 3 1 2.0</_>
     <_>5 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 8 -1.0</_>
     <_>10 2 2 8 2.0</_>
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
     <_>8 10 6 4 -1.0</_>
     <_>8 10 3 2 2.0</_>
     <_>11 12 3 2 2.0</_>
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
     <_>10 10 4 4 -1.0</_>
     <_>10 10 2 2 2.0</_>
     <_>12 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 2 -1.0</_>
     <_>12 12 1 1 2.0</_>
     <_>13 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 1 4 -1.0</_>
     <_>5 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 2 -1.0</_>
     <_>5 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 5 4 -1.0</_>
     <_>1 12 5 2 2.0</_>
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
     <_>6 7 3 4 -1.0</_>
     <_>6 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 8 -1.0</_>
     <_>3 7 10 4 2.0</_>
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
     <_>4 2 5 2 -1.0</_>
     <_>4 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 4 -1.0</_>
     <_>5 7 2 2 2.0</_>
     <_>7 9 2 2 2.0</_>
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
     <_>6 13 8 1 -1.0</_>
     <_>10 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 7 4 -1.0</_>
     <_>5 8 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 4 -1.0</_>
     <_>6 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 10 3 -1.0</_>
     <_>9 11 5 3 2.0</_>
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
     <_>3 1 4 8 -1.0</_>
     <_>3 1 2 4 2.0</_>
     <_>5 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 12 2 -1.0</_>
     <_>6 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 8 -1.0</_>
     <_>0 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 1 -1.0</_>
     <_>6 3 1 1 2.0</_>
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
     <_>4 5 8 4 -1.0</_>
     <_>4 7 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 6 -1.0</_>
     <_>8 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 2 -1.0</_>
     <_>12 11 2 2 2.0</_>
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
     <_>10 2 4 9 -1.0</_>
     <_>12 2 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 3 -1.0</_>
     <_>4 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 2 -1.0</_>
     <_>11 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 7 -1.0</_>
     <_>9 0 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 10 -1.0</_>
     <_>11 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 2 -1.0</_>
     <_>12 6 2 1 2.0</_>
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
     <_>11 4 3 2 -1.0</_>
     <_>11 5 3 1 2.0</_>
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
     <_>3 0 9 13 -1.0</_>
     <_>6 0 3 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 3 -1.0</_>
     <_>10 2 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.0</_>
     <_>7 7 2 2 2.0</_>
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
     <_>2 12 2 2 -1.0</_>
     <_>2 12 1 1 2.0</_>
     <_>3 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 6 -1.0</_>
     <_>1 8 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 2 -1.0</_>
     <_>7 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 2 -1.0</_>
     <_>9 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 2 -1.0</_>
     <_>1 5 6 1 2.0</_>
     <_>7 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 4 -1.0</_>
     <_>5 9 2 2 2.0</_>
     <_>7 11 2 2 2.0</_>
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
     <_>3 10 2 2 -1.0</_>
     <_>3 11 2 1 2.0</_>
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
     <_>12 2 2 2 -1.0</_>
     <_>13 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 2 -1.0</_>
     <_>9 5 1 2 2.0</_>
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
     <_>3 5 6 3 -1.0</_>
     <_>6 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 10 -1.0</_>
     <_>1 6 1 5 2.0</_>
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
     <_>9 0 2 2 -1.0</_>
     <_>9 0 1 1 2.0</_>
     <_>10 1 1 1 2.0</_>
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
     <_>11 4 2 2 -1.0</_>
     <_>11 4 1 1 2.0</_>
     <_>12 5 1 1 2.0</_>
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
     <_>3 2 4 8 -1.0</_>
     <_>3 2 2 4 2.0</_>
     <_>5 6 2 4 2.0</_>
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
     <_>1 12 4 2 -1.0</_>
     <_>1 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 4 -1.0</_>
     <_>2 10 2 2 2.0</_>
     <_>4 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 3 4 -1.0</_>
     <_>1 11 3 2 2.0</_>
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
     <_>6 4 2 6 -1.0</_>
     <_>7 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 4 -1.0</_>
     <_>4 5 1 2 2.0</_>
     <_>5 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 1 -1.0</_>
     <_>10 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 1 -1.0</_>
     <_>10 1 4 1 2.0</_>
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
     <_>6 8 3 4 -1.0</_>
     <_>6 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 6 -1.0</_>
     <_>5 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 12 -1.0</_>
     <_>1 1 6 6 2.0</_>
     <_>7 7 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 3 -1.0</_>
     <_>6 2 5 3 2.0</_>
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
     <_>6 2 2 2 -1.0</_>
     <_>6 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 7 2 -1.0</_>
     <_>4 2 7 1 2.0</_>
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
     <_>7 5 6 2 -1.0</_>
     <_>10 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 10 -1.0</_>
     <_>10 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 2 -1.0</_>
     <_>5 0 4 1 2.0</_>
     <_>9 1 4 1 2.0</_>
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
     <_>3 5 2 4 -1.0</_>
     <_>4 5 1 4 2.0</_>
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
     <_>11 12 2 2 -1.0</_>
     <_>11 13 2 1 2.0</_>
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
     <_>10 6 2 6 -1.0</_>
     <_>10 6 1 3 2.0</_>
     <_>11 9 1 3 2.0</_>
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
     <_>7 2 2 4 -1.0</_>
     <_>8 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 2 -1.0</_>
     <_>0 7 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 4 -1.0</_>
     <_>9 8 2 2 2.0</_>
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
     <_>6 4 1 2 -1.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 6 -1.0</_>
     <_>11 4 1 2 2.0</_>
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
     <_>0 2 14 2 -1.0</_>
     <_>0 3 14 1 2.0</_>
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
     <_>7 8 2 6 -1.0</_>
     <_>7 8 1 3 2.0</_>
     <_>8 11 1 3 2.0</_>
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
     <_>9 4 2 8 -1.0</_>
     <_>9 4 1 4 2.0</_>
     <_>10 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 8 2 -1.0</_>
     <_>8 10 4 2 2.0</_>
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
     <_>1 12 12 2 -1.0</_>
     <_>7 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 6 -1.0</_>
     <_>6 3 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 1 10 -1.0</_>
     <_>4 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 1 3 -1.0</_>
     <_>13 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 2 -1.0</_>
     <_>9 2 4 1 2.0</_>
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
     <_>6 12 1 2 -1.0</_>
     <_>6 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 2 -1.0</_>
     <_>0 5 3 1 2.0</_>
     <_>3 6 3 1 2.0</_>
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
     <_>0 0 1 10 -1.0</_>
     <_>0 5 1 5 2.0</_>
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
     <_>6 11 1 2 -1.0</_>
     <_>6 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 9 2 -1.0</_>
     <_>4 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 6 -1.0</_>
     <_>4 5 1 3 2.0</_>
     <_>5 8 1 3 2.0</_>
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
     <_>10 0 4 4 -1.0</_>
     <_>10 0 2 2 2.0</_>
     <_>12 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 4 -1.0</_>
     <_>2 0 2 2 2.0</_>
     <_>4 2 2 2 2.0</_>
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
     <_>3 2 2 2 -1.0</_>
     <_>3 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 1 2 -1.0</_>
     <_>4 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 2 -1.0</_>
     <_>0 6 2 1 2.0</_>
     <_>2 7 2 1 2.0</_>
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
     <_>6 4 4 10 -1.0</_>
     <_>6 4 2 5 2.0</_>
     <_>8 9 2 5 2.0</_>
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
     <_>4 3 2 4 -1.0</_>
     <_>4 3 1 2 2.0</_>
     <_>5 5 1 2 2.0</_>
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
     <_>1 9 10 4 -1.0</_>
     <_>1 9 5 2 2.0</_>
     <_>6 11 5 2 2.0</_>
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
     <_>4 3 6 8 -1.0</_>
     <_>4 3 3 4 2.0</_>
     <_>7 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 5 9 -1.0</_>
     <_>1 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 4 -1.0</_>
     <_>8 9 1 2 2.0</_>
     <_>9 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 4 -1.0</_>
     <_>5 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 2 -1.0</_>
     <_>11 4 2 2 2.0</_>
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
     <_>8 5 3 2 -1.0</_>
     <_>8 6 3 1 2.0</_>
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
     <_>8 5 6 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
     <_>11 6 3 1 2.0</_>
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
     <_>5 1 3 1 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 6 -1.0</_>
     <_>1 0 4 3 2.0</_>
     <_>5 3 4 3 2.0</_>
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
     <_>10 7 1 4 -1.0</_>
     <_>10 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 6 -1.0</_>
     <_>2 3 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 2 -1.0</_>
     <_>4 0 3 2 2.0</_>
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
     <_>5 5 2 2 -1.0</_>
     <_>5 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 4 -1.0</_>
     <_>1 2 1 4 2.0</_>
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
     <_>7 0 2 6 -1.0</_>
     <_>7 0 1 3 2.0</_>
     <_>8 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 12 -1.0</_>
     <_>8 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 2 -1.0</_>
     <_>5 1 9 1 2.0</_>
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
     <_>8 12 6 2 -1.0</_>
     <_>8 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 12 -1.0</_>
     <_>4 6 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 8 -1.0</_>
     <_>3 0 5 4 2.0</_>
     <_>8 4 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 4 -1.0</_>
     <_>3 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 10 -1.0</_>
     <_>12 0 1 5 2.0</_>
     <_>13 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 6 -1.0</_>
     <_>1 6 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 4 -1.0</_>
     <_>4 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 4 -1.0</_>
     <_>5 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 7 3 -1.0</_>
     <_>3 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 4 -1.0</_>
     <_>0 8 1 2 2.0</_>
     <_>1 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 6 -1.0</_>
     <_>4 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 3 -1.0</_>
     <_>5 7 1 3 2.0</_>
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
     <_>9 6 1 2 -1.0</_>
     <_>9 7 1 1 2.0</_>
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
     <_>3 9 10 4 -1.0</_>
     <_>3 9 5 2 2.0</_>
     <_>8 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 8 -1.0</_>
     <_>11 8 3 4 2.0</_>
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
     <_>1 0 6 8 -1.0</_>
     <_>1 0 3 4 2.0</_>
     <_>4 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 2 -1.0</_>
     <_>0 2 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 3 -1.0</_>
     <_>11 11 1 3 2.0</_>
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
     <_>0 9 14 1 -1.0</_>
     <_>7 9 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 3 -1.0</_>
     <_>6 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 1 -1.0</_>
     <_>7 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 7 12 -1.0</_>
     <_>0 8 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 4 -1.0</_>
     <_>5 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 8 -1.0</_>
     <_>7 6 2 8 2.0</_>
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
     <_>4 8 2 3 -1.0</_>
     <_>5 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 7 -1.0</_>
     <_>7 7 3 7 2.0</_>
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
     <_>4 13 8 1 -1.0</_>
     <_>8 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 2 -1.0</_>
     <_>13 3 1 2 2.0</_>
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
     <_>10 3 2 2 -1.0</_>
     <_>11 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 1 -1.0</_>
     <_>7 1 5 1 2.0</_>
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
     <_>0 9 14 4 -1.0</_>
     <_>7 9 7 4 2.0</_>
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
     <_>10 6 3 2 -1.0</_>
     <_>10 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 2 -1.0</_>
     <_>3 5 4 1 2.0</_>
     <_>7 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 8 1 -1.0</_>
     <_>10 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 4 -1.0</_>
     <_>4 2 3 2 2.0</_>
     <_>7 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 6 -1.0</_>
     <_>3 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 12 -1.0</_>
     <_>2 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 6 4 -1.0</_>
     <_>6 7 3 2 2.0</_>
     <_>9 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 9 2 -1.0</_>
     <_>1 13 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 6 -1.0</_>
     <_>0 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 8 1 -1.0</_>
     <_>5 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 4 -1.0</_>
     <_>9 3 2 2 2.0</_>
     <_>11 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 2 -1.0</_>
     <_>9 4 2 1 2.0</_>
     <_>11 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 6 -1.0</_>
     <_>4 7 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 2 -1.0</_>
     <_>7 6 3 1 2.0</_>
     <_>10 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 4 -1.0</_>
     <_>4 2 10 2 2.0</_>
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
     <_>0 0 4 14 -1.0</_>
     <_>2 0 2 14 2.0</_>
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
     <_>4 1 2 4 -1.0</_>
     <_>4 3 2 2 2.0</_>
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
     <_>10 0 4 2 -1.0</_>
     <_>12 0 2 2 2.0</_>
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
     <_>7 3 2 3 -1.0</_>
     <_>8 3 1 3 2.0</_>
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
     <_>0 1 3 2 -1.0</_>
     <_>0 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 7 6 -1.0</_>
     <_>4 6 7 3 2.0</_>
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
     <_>4 5 4 6 -1.0</_>
     <_>4 5 2 3 2.0</_>
     <_>6 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 10 -1.0</_>
     <_>9 0 1 5 2.0</_>
     <_>10 5 1 5 2.0</_>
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
     <_>0 0 2 5 -1.0</_>
     <_>1 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 2 -1.0</_>
     <_>5 9 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 6 -1.0</_>
     <_>7 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 2 3 -1.0</_>
     <_>5 10 1 3 2.0</_>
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
     <_>6 3 1 2 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 4 -1.0</_>
     <_>2 1 2 2 2.0</_>
     <_>4 3 2 2 2.0</_>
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
     <_>1 10 12 4 -1.0</_>
     <_>7 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 6 -1.0</_>
     <_>2 3 6 3 2.0</_>
     <_>8 6 6 3 2.0</_>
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
     <_>1 9 12 1 -1.0</_>
     <_>5 9 4 1 2.0</_>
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
     <_>3 0 2 2 -1.0</_>
     <_>3 0 1 1 2.0</_>
     <_>4 1 1 1 2.0</_>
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
     <_>8 10 2 4 -1.0</_>
     <_>8 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 5 2 -1.0</_>
     <_>1 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 6 -1.0</_>
     <_>9 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.0</_>
     <_>10 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 3 -1.0</_>
     <_>8 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 1 -1.0</_>
     <_>9 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 3 -1.0</_>
     <_>1 3 1 3 2.0</_>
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
     <_>2 3 2 6 -1.0</_>
     <_>2 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 4 -1.0</_>
     <_>4 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 10 -1.0</_>
     <_>4 2 5 5 2.0</_>
     <_>9 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 4 -1.0</_>
     <_>1 7 2 2 2.0</_>
     <_>3 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 2 -1.0</_>
     <_>12 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 6 -1.0</_>
     <_>1 5 1 3 2.0</_>
     <_>2 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 8 -1.0</_>
     <_>7 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 4 -1.0</_>
     <_>5 1 3 2 2.0</_>
     <_>8 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 8 -1.0</_>
     <_>6 4 1 4 2.0</_>
     <_>7 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 10 -1.0</_>
     <_>8 2 1 5 2.0</_>
     <_>9 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 10 -1.0</_>
     <_>9 6 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 8 -1.0</_>
     <_>2 4 12 4 2.0</_>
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
     <_>11 0 2 5 -1.0</_>
     <_>12 0 1 5 2.0</_>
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
     <_>6 4 6 8 -1.0</_>
     <_>6 4 3 4 2.0</_>
     <_>9 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 1 -1.0</_>
     <_>2 0 1 1 2.0</_>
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
     <_>10 0 4 1 -1.0</_>
     <_>12 0 2 1 2.0</_>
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
     <_>0 3 8 1 -1.0</_>
     <_>4 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 2 -1.0</_>
     <_>4 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 3 -1.0</_>
     <_>13 8 1 1 2.0</_>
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
     <_>0 13 6 1 -1.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 8 -1.0</_>
     <_>5 2 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 4 -1.0</_>
     <_>6 1 1 2 2.0</_>
     <_>7 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 1 -1.0</_>
     <_>6 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 7 4 -1.0</_>
     <_>2 8 7 2 2.0</_>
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
     <_>5 4 4 2 -1.0</_>
     <_>5 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 9 -1.0</_>
     <_>10 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>8 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 12 -1.0</_>
     <_>7 2 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 4 -1.0</_>
     <_>1 7 3 2 2.0</_>
     <_>4 9 3 2 2.0</_>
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
     <_>10 4 3 3 -1.0</_>
     <_>11 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 1 -1.0</_>
     <_>8 4 2 1 2.0</_>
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
     <_>7 0 2 8 -1.0</_>
     <_>8 0 1 8 2.0</_>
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
     <_>1 10 3 4 -1.0</_>
     <_>1 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 1 -1.0</_>
     <_>7 3 1 1 2.0</_>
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
     <_>3 3 6 4 -1.0</_>
     <_>6 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 4 -1.0</_>
     <_>6 1 2 2 2.0</_>
     <_>8 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 2 -1.0</_>
     <_>1 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 1 -1.0</_>
     <_>4 12 3 1 2.0</_>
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
     <_>3 6 4 2 -1.0</_>
     <_>3 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 8 2 -1.0</_>
     <_>4 7 8 1 2.0</_>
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
     <_>5 1 3 6 -1.0</_>
     <_>5 3 3 2 2.0</_>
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
     <_>4 4 2 10 -1.0</_>
     <_>4 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 1 8 -1.0</_>
     <_>8 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 2 -1.0</_>
     <_>9 3 2 1 2.0</_>
     <_>11 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 2 -1.0</_>
     <_>9 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 9 2 -1.0</_>
     <_>3 9 9 1 2.0</_>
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
     <_>2 7 12 6 -1.0</_>
     <_>2 10 12 3 2.0</_>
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
     <_>5 9 6 2 -1.0</_>
     <_>5 9 3 1 2.0</_>
     <_>8 10 3 1 2.0</_>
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
     <_>0 0 6 2 -1.0</_>
     <_>0 0 3 1 2.0</_>
     <_>3 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 1 4 -1.0</_>
     <_>9 12 1 2 2.0</_>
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
     <_>0 6 2 2 -1.0</_>
     <_>0 7 2 1 2.0</_>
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
     <_>1 2 2 2 -1.0</_>
     <_>2 2 1 2 2.0</_>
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
     <_>0 0 4 2 -1.0</_>
     <_>2 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 6 -1.0</_>
     <_>11 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 1 -1.0</_>
     <_>1 5 1 1 2.0</_>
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
     <_>6 9 4 2 -1.0</_>
     <_>6 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 2 -1.0</_>
     <_>3 4 1 1 2.0</_>
     <_>4 5 1 1 2.0</_>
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
     <_>6 3 2 1 -1.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 6 -1.0</_>
     <_>4 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 2 -1.0</_>
     <_>2 2 8 1 2.0</_>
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
     <_>0 3 6 6 -1.0</_>
     <_>3 3 3 6 2.0</_>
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
     <_>10 5 1 4 -1.0</_>
     <_>10 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 6 -1.0</_>
     <_>6 2 1 3 2.0</_>
     <_>7 5 1 3 2.0</_>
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
     <_>11 6 3 2 -1.0</_>
     <_>11 7 3 1 2.0</_>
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
     <_>8 0 1 14 -1.0</_>
     <_>8 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 2 1 -1.0</_>
     <_>6 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 10 -1.0</_>
     <_>9 6 4 5 2.0</_>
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
     <_>1 12 2 2 -1.0</_>
     <_>1 12 1 1 2.0</_>
     <_>2 13 1 1 2.0</_>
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
     <_>2 5 2 8 -1.0</_>
     <_>2 5 1 4 2.0</_>
     <_>3 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 9 -1.0</_>
     <_>8 3 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 2 -1.0</_>
     <_>7 0 4 2 2.0</_>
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
     <_>5 1 2 1 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 2 -1.0</_>
     <_>7 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 6 -1.0</_>
     <_>9 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 10 2 -1.0</_>
     <_>2 12 5 1 2.0</_>
     <_>7 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 12 3 -1.0</_>
     <_>7 9 6 3 2.0</_>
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
     <_>4 2 2 1 -1.0</_>
     <_>5 2 1 1 2.0</_>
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
     <_>1 3 8 2 -1.0</_>
     <_>1 3 4 1 2.0</_>
     <_>5 4 4 1 2.0</_>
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
     <_>4 4 10 10 -1.0</_>
     <_>4 9 10 5 2.0</_>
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
     <_>9 4 2 2 -1.0</_>
     <_>9 5 2 1 2.0</_>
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
     <_>3 0 4 4 -1.0</_>
     <_>5 0 2 4 2.0</_>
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
     <_>0 5 4 2 -1.0</_>
     <_>0 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 2 -1.0</_>
     <_>5 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 10 -1.0</_>
     <_>3 9 8 5 2.0</_>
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
     <_>11 8 2 6 -1.0</_>
     <_>11 8 1 3 2.0</_>
     <_>12 11 1 3 2.0</_>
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
     <_>1 1 4 4 -1.0</_>
     <_>1 1 2 2 2.0</_>
     <_>3 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 9 -1.0</_>
     <_>2 0 2 9 2.0</_>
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
     <_>3 10 2 4 -1.0</_>
     <_>3 12 2 2 2.0</_>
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
     <_>12 0 2 10 -1.0</_>
     <_>13 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 6 -1.0</_>
     <_>4 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 1 -1.0</_>
     <_>12 2 2 1 2.0</_>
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
     <_>3 3 2 10 -1.0</_>
     <_>3 3 1 5 2.0</_>
     <_>4 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 4 -1.0</_>
     <_>9 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 3 -1.0</_>
     <_>9 3 2 3 2.0</_>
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
     <_>1 10 7 4 -1.0</_>
     <_>1 12 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 2 -1.0</_>
     <_>6 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 8 -1.0</_>
     <_>11 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 14 6 -1.0</_>
     <_>0 8 7 3 2.0</_>
     <_>7 11 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 4 -1.0</_>
     <_>0 10 1 2 2.0</_>
     <_>1 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 7 4 -1.0</_>
     <_>2 6 7 2 2.0</_>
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
     <_>12 1 1 2 -1.0</_>
     <_>12 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 9 -1.0</_>
     <_>7 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 4 2 -1.0</_>
     <_>7 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 7 2 -1.0</_>
     <_>4 10 7 1 2.0</_>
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
     <_>10 5 1 6 -1.0</_>
     <_>10 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 4 -1.0</_>
     <_>10 3 4 2 2.0</_>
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
     <_>6 6 8 2 -1.0</_>
     <_>6 6 4 1 2.0</_>
     <_>10 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 10 -1.0</_>
     <_>5 3 3 5 2.0</_>
     <_>8 8 3 5 2.0</_>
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
     <_>10 2 2 1 -1.0</_>
     <_>11 2 1 1 2.0</_>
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
     <_>3 0 10 1 -1.0</_>
     <_>8 0 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 9 8 -1.0</_>
     <_>0 6 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 4 -1.0</_>
     <_>4 2 1 2 2.0</_>
     <_>5 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 4 -1.0</_>
     <_>4 7 1 2 2.0</_>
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
     <_>5 8 1 6 -1.0</_>
     <_>5 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 10 2 -1.0</_>
     <_>2 9 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 2 -1.0</_>
     <_>9 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 6 -1.0</_>
     <_>4 5 3 2 2.0</_>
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
     <_>9 8 5 6 -1.0</_>
     <_>9 11 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 2 -1.0</_>
     <_>3 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 2 -1.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 8 -1.0</_>
     <_>0 7 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 2 -1.0</_>
     <_>9 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 3 -1.0</_>
     <_>11 10 2 3 2.0</_>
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
     <_>10 1 4 6 -1.0</_>
     <_>10 1 2 3 2.0</_>
     <_>12 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 2 -1.0</_>
     <_>4 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 8 2 -1.0</_>
     <_>1 10 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 3 -1.0</_>
     <_>10 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 4 -1.0</_>
     <_>3 1 4 2 2.0</_>
     <_>7 3 4 2 2.0</_>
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
     <_>3 2 11 6 -1.0</_>
     <_>3 4 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 2 -1.0</_>
     <_>3 2 1 1 2.0</_>
     <_>4 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 2 -1.0</_>
     <_>5 9 1 2 2.0</_>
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
     <_>8 11 6 1 -1.0</_>
     <_>10 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 11 -1.0</_>
     <_>13 3 1 11 2.0</_>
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
     <_>9 3 1 3 -1.0</_>
     <_>9 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 1 3 -1.0</_>
     <_>2 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 10 -1.0</_>
     <_>4 3 2 5 2.0</_>
     <_>6 8 2 5 2.0</_>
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
     <_>8 2 1 3 -1.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 2 -1.0</_>
     <_>8 6 2 1 2.0</_>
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
     <_>12 1 2 13 -1.0</_>
     <_>13 1 1 13 2.0</_>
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
     <_>1 3 6 10 -1.0</_>
     <_>3 3 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 4 -1.0</_>
     <_>11 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 1 2 -1.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 8 -1.0</_>
     <_>6 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 6 -1.0</_>
     <_>7 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 5 -1.0</_>
     <_>6 2 2 5 2.0</_>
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
     <_>3 8 6 6 -1.0</_>
     <_>3 8 3 3 2.0</_>
     <_>6 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 2 -1.0</_>
     <_>2 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 2 -1.0</_>
     <_>10 13 4 1 2.0</_>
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
     <_>2 0 4 1 -1.0</_>
     <_>4 0 2 1 2.0</_>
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
     <_>8 9 3 4 -1.0</_>
     <_>8 11 3 2 2.0</_>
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
     <_>0 0 1 14 -1.0</_>
     <_>0 7 1 7 2.0</_>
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
     <_>4 12 4 2 -1.0</_>
     <_>4 13 4 1 2.0</_>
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
     <_>2 3 2 5 -1.0</_>
     <_>3 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 2 -1.0</_>
     <_>7 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 12 2 -1.0</_>
     <_>2 2 6 1 2.0</_>
     <_>8 3 6 1 2.0</_>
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
     <_>1 8 9 2 -1.0</_>
     <_>1 9 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 2 -1.0</_>
     <_>3 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 1 10 -1.0</_>
     <_>4 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 6 -1.0</_>
     <_>7 7 1 3 2.0</_>
     <_>8 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 8 -1.0</_>
     <_>8 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 10 4 -1.0</_>
     <_>5 8 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 4 -1.0</_>
     <_>5 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 4 2 -1.0</_>
     <_>6 12 2 1 2.0</_>
     <_>8 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 3 -1.0</_>
     <_>0 12 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 1 2 -1.0</_>
     <_>2 6 1 1 2.0</_>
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
     <_>9 7 2 3 -1.0</_>
     <_>10 7 1 3 2.0</_>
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
     <_>7 4 3 9 -1.0</_>
     <_>7 7 3 3 2.0</_>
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
     <_>9 3 3 1 -1.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 8 -1.0</_>
     <_>8 3 1 4 2.0</_>
     <_>9 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 5 2 -1.0</_>
     <_>4 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 2 -1.0</_>
     <_>10 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 4 -1.0</_>
     <_>2 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 2 -1.0</_>
     <_>3 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 14 2 -1.0</_>
     <_>0 12 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 1 -1.0</_>
     <_>11 0 2 1 2.0</_>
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
     <_>0 2 2 6 -1.0</_>
     <_>0 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 3 -1.0</_>
     <_>13 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 6 -1.0</_>
     <_>4 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 8 3 -1.0</_>
     <_>10 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 7 2 -1.0</_>
     <_>1 10 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 1 -1.0</_>
     <_>3 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 1 -1.0</_>
     <_>4 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 4 -1.0</_>
     <_>4 8 3 2 2.0</_>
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
     <_>7 7 3 3 -1.0</_>
     <_>7 8 3 1 2.0</_>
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
     <_>10 2 4 10 -1.0</_>
     <_>10 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 9 2 -1.0</_>
     <_>4 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 4 -1.0</_>
     <_>11 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 8 2 -1.0</_>
     <_>6 13 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 2 -1.0</_>
     <_>0 4 1 1 2.0</_>
     <_>1 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 2 -1.0</_>
     <_>7 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 9 8 -1.0</_>
     <_>0 9 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 9 2 -1.0</_>
     <_>5 2 9 1 2.0</_>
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
     <_>7 7 1 4 -1.0</_>
     <_>7 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 5 6 -1.0</_>
     <_>6 10 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 3 3 -1.0</_>
     <_>12 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 2 -1.0</_>
     <_>2 1 4 1 2.0</_>
     <_>6 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 2 -1.0</_>
     <_>1 2 5 1 2.0</_>
     <_>6 3 5 1 2.0</_>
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
     <_>0 2 2 9 -1.0</_>
     <_>1 2 1 9 2.0</_>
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
     <_>3 10 6 4 -1.0</_>
     <_>3 10 3 2 2.0</_>
     <_>6 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 2 -1.0</_>
     <_>6 0 5 2 2.0</_>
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
     <_>0 2 10 4 -1.0</_>
     <_>5 2 5 4 2.0</_>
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
     <_>10 10 4 2 -1.0</_>
     <_>10 10 2 1 2.0</_>
     <_>12 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 9 -1.0</_>
     <_>3 3 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 5 4 -1.0</_>
     <_>5 3 5 2 2.0</_>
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
     <_>8 11 4 2 -1.0</_>
     <_>8 11 2 1 2.0</_>
     <_>10 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 12 -1.0</_>
     <_>12 0 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 6 -1.0</_>
     <_>9 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 6 -1.0</_>
     <_>2 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 9 4 -1.0</_>
     <_>1 6 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 6 -1.0</_>
     <_>9 2 3 2 2.0</_>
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
     <_>5 0 1 2 -1.0</_>
     <_>5 1 1 1 2.0</_>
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
     <_>3 4 8 2 -1.0</_>
     <_>7 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 1 6 -1.0</_>
     <_>5 6 1 3 2.0</_>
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
     <_>8 4 3 6 -1.0</_>
     <_>8 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 13 4 -1.0</_>
     <_>0 7 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 7 2 -1.0</_>
     <_>0 13 7 1 2.0</_>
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
     <_>8 3 2 4 -1.0</_>
     <_>8 3 1 2 2.0</_>
     <_>9 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 6 -1.0</_>
     <_>7 0 2 6 2.0</_>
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
     <_>8 13 4 1 -1.0</_>
     <_>10 13 2 1 2.0</_>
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
     <_>2 0 2 14 -1.0</_>
     <_>3 0 1 14 2.0</_>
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
     <_>2 5 2 6 -1.0</_>
     <_>2 5 1 3 2.0</_>
     <_>3 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 5 2 -1.0</_>
     <_>2 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 3 -1.0</_>
     <_>7 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 8 -1.0</_>
     <_>3 3 3 4 2.0</_>
     <_>6 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 5 2 -1.0</_>
     <_>5 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 2 -1.0</_>
     <_>1 1 6 1 2.0</_>
     <_>7 2 6 1 2.0</_>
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
     <_>10 7 1 2 -1.0</_>
     <_>10 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 6 -1.0</_>
     <_>2 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 2 -1.0</_>
     <_>7 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 1 -1.0</_>
     <_>9 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 3 1 -1.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 11 -1.0</_>
     <_>10 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 2 -1.0</_>
     <_>7 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 6 -1.0</_>
     <_>0 6 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 4 -1.0</_>
     <_>5 5 1 2 2.0</_>
     <_>6 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 3 -1.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 1 3 -1.0</_>
     <_>2 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 4 -1.0</_>
     <_>4 8 5 2 2.0</_>
     <_>9 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 1 -1.0</_>
     <_>10 2 2 1 2.0</_>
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
     <_>0 1 2 3 -1.0</_>
     <_>1 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 2 -1.0</_>
     <_>3 0 3 1 2.0</_>
     <_>6 1 3 1 2.0</_>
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
     <_>10 4 2 6 -1.0</_>
     <_>10 4 1 3 2.0</_>
     <_>11 7 1 3 2.0</_>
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
     <_>2 0 12 1 -1.0</_>
     <_>6 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 2 -1.0</_>
     <_>6 4 2 1 2.0</_>
     <_>8 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 5 2 -1.0</_>
     <_>2 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 3 -1.0</_>
     <_>6 0 2 3 2.0</_>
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
     <_>2 5 8 6 -1.0</_>
     <_>2 8 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 10 -1.0</_>
     <_>8 2 1 10 2.0</_>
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
     <_>6 4 6 6 -1.0</_>
     <_>6 4 3 3 2.0</_>
     <_>9 7 3 3 2.0</_>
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
     <_>2 1 2 6 -1.0</_>
     <_>2 1 1 3 2.0</_>
     <_>3 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 4 -1.0</_>
     <_>1 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 10 6 -1.0</_>
     <_>1 11 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 7 4 -1.0</_>
     <_>2 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 7 6 -1.0</_>
     <_>1 6 7 2 2.0</_>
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
     <_>1 0 2 9 -1.0</_>
     <_>1 3 2 3 2.0</_>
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
     <_>10 2 2 2 -1.0</_>
     <_>10 2 1 1 2.0</_>
     <_>11 3 1 1 2.0</_>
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
     <_>6 2 1 2 -1.0</_>
     <_>6 3 1 1 2.0</_>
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
     <_>9 2 1 2 -1.0</_>
     <_>9 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 8 4 -1.0</_>
     <_>2 9 4 2 2.0</_>
     <_>6 11 4 2 2.0</_>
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
     <_>10 5 4 2 -1.0</_>
     <_>10 5 2 1 2.0</_>
     <_>12 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 4 -1.0</_>
     <_>3 3 1 2 2.0</_>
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
     <_>3 9 1 2 -1.0</_>
     <_>3 10 1 1 2.0</_>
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
     <_>12 4 2 8 -1.0</_>
     <_>13 4 1 8 2.0</_>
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
     <_>0 1 1 12 -1.0</_>
     <_>0 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 12 -1.0</_>
     <_>12 2 2 12 2.0</_>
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
     <_>2 0 2 2 -1.0</_>
     <_>2 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 8 -1.0</_>
     <_>3 2 4 4 2.0</_>
     <_>7 6 4 4 2.0</_>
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
     <_>2 6 10 4 -1.0</_>
     <_>2 6 5 2 2.0</_>
     <_>7 8 5 2 2.0</_>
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
     <_>3 2 3 6 -1.0</_>
     <_>3 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 12 -1.0</_>
     <_>6 1 2 6 2.0</_>
     <_>8 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 2 -1.0</_>
     <_>3 5 2 1 2.0</_>
     <_>5 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 7 2 -1.0</_>
     <_>7 3 7 1 2.0</_>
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
     <_>0 2 2 1 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 4 -1.0</_>
     <_>9 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 4 -1.0</_>
     <_>6 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 2 -1.0</_>
     <_>5 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 4 -1.0</_>
     <_>8 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 5 2 -1.0</_>
     <_>8 6 5 1 2.0</_>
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
     <_>11 4 1 4 -1.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 4 -1.0</_>
     <_>12 9 1 2 2.0</_>
     <_>13 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 7 6 -1.0</_>
     <_>3 5 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 4 -1.0</_>
     <_>0 9 1 2 2.0</_>
     <_>1 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 10 -1.0</_>
     <_>0 1 1 5 2.0</_>
     <_>1 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 6 -1.0</_>
     <_>7 1 3 3 2.0</_>
     <_>10 4 3 3 2.0</_>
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
     <_>12 10 2 2 -1.0</_>
     <_>12 10 1 1 2.0</_>
     <_>13 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 3 10 -1.0</_>
     <_>1 7 3 5 2.0</_>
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
     <_>6 7 6 1 -1.0</_>
     <_>8 7 2 1 2.0</_>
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
     <_>3 13 9 1 -1.0</_>
     <_>6 13 3 1 2.0</_>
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
     <_>8 0 6 1 -1.0</_>
     <_>11 0 3 1 2.0</_>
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
     <_>5 1 2 11 -1.0</_>
     <_>6 1 1 11 2.0</_>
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
     <_>10 9 4 1 -1.0</_>
     <_>12 9 2 1 2.0</_>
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
     <_>1 0 10 13 -1.0</_>
     <_>6 0 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 7 -1.0</_>
     <_>13 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 10 7 -1.0</_>
     <_>8 7 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1.0</_>
     <_>9 8 1 1 2.0</_>
     <_>10 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 7 2 -1.0</_>
     <_>2 7 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 3 -1.0</_>
     <_>6 6 2 3 2.0</_>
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
     <_>0 13 9 1 -1.0</_>
     <_>3 13 3 1 2.0</_>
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
     <_>5 5 3 2 -1.0</_>
     <_>6 5 1 2 2.0</_>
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
     <_>6 8 3 2 -1.0</_>
     <_>7 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 2 -1.0</_>
     <_>5 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 6 -1.0</_>
     <_>0 5 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 6 -1.0</_>
     <_>8 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 2 -1.0</_>
     <_>9 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 9 6 -1.0</_>
     <_>5 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 2 -1.0</_>
     <_>1 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 5 -1.0</_>
     <_>4 0 2 5 2.0</_>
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
     <_>1 1 10 11 -1.0</_>
     <_>6 1 5 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 4 -1.0</_>
     <_>7 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 2 -1.0</_>
     <_>2 2 6 1 2.0</_>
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
     <_>3 4 2 4 -1.0</_>
     <_>3 4 1 2 2.0</_>
     <_>4 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 3 -1.0</_>
     <_>9 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 4 -1.0</_>
     <_>5 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 6 2 -1.0</_>
     <_>3 12 3 1 2.0</_>
     <_>6 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 1 -1.0</_>
     <_>3 6 3 1 2.0</_>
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
     <_>6 0 8 6 -1.0</_>
     <_>10 0 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 2 -1.0</_>
     <_>3 4 4 1 2.0</_>
     <_>7 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 2 -1.0</_>
     <_>2 1 2 1 2.0</_>
     <_>4 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 4 -1.0</_>
     <_>0 2 3 2 2.0</_>
     <_>3 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 11 -1.0</_>
     <_>9 1 1 11 2.0</_>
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
     <_>2 0 4 9 -1.0</_>
     <_>4 0 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 4 -1.0</_>
     <_>11 5 1 2 2.0</_>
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
     <_>3 5 11 2 -1.0</_>
     <_>3 6 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 4 -1.0</_>
     <_>12 0 1 4 2.0</_>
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
     <_>0 10 4 2 -1.0</_>
     <_>0 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.0</_>
     <_>9 4 1 3 2.0</_>
     <_>10 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 4 3 -1.0</_>
     <_>11 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 1 2 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 3 -1.0</_>
     <_>5 0 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 1 -1.0</_>
     <_>9 3 2 1 2.0</_>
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
     <_>9 1 2 10 -1.0</_>
     <_>9 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 7 2 -1.0</_>
     <_>4 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 6 -1.0</_>
     <_>1 4 4 3 2.0</_>
     <_>5 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 7 -1.0</_>
     <_>6 2 2 7 2.0</_>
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
     <_>11 5 1 9 -1.0</_>
     <_>11 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 6 -1.0</_>
     <_>9 6 1 3 2.0</_>
     <_>10 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 2 -1.0</_>
     <_>9 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 5 -1.0</_>
     <_>3 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 9 -1.0</_>
     <_>7 0 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 9 2 -1.0</_>
     <_>0 7 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 6 -1.0</_>
     <_>8 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 4 -1.0</_>
     <_>12 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 9 6 -1.0</_>
     <_>1 11 9 3 2.0</_>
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
     <_>11 13 3 1 -1.0</_>
     <_>12 13 1 1 2.0</_>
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
     <_>0 5 4 2 -1.0</_>
     <_>0 5 2 1 2.0</_>
     <_>2 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 1 -1.0</_>
     <_>8 3 4 1 2.0</_>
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
     <_>8 4 6 3 -1.0</_>
     <_>10 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 2 -1.0</_>
     <_>2 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 4 -1.0</_>
     <_>9 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 4 -1.0</_>
     <_>10 8 1 4 2.0</_>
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
     <_>2 1 2 13 -1.0</_>
     <_>3 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 9 -1.0</_>
     <_>10 5 2 9 2.0</_>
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
     <_>1 6 2 8 -1.0</_>
     <_>1 6 1 4 2.0</_>
     <_>2 10 1 4 2.0</_>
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
     <_>5 2 4 12 -1.0</_>
     <_>5 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 6 -1.0</_>
     <_>8 8 3 3 2.0</_>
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
     <_>8 0 2 8 -1.0</_>
     <_>9 0 1 8 2.0</_>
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
     <_>2 0 10 14 -1.0</_>
     <_>7 0 5 14 2.0</_>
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
     <_>1 4 6 3 -1.0</_>
     <_>4 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 4 -1.0</_>
     <_>0 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 2 -1.0</_>
     <_>0 10 1 1 2.0</_>
     <_>1 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 9 6 -1.0</_>
     <_>2 10 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 2 -1.0</_>
     <_>8 2 1 1 2.0</_>
     <_>9 3 1 1 2.0</_>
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
     <_>6 3 4 2 -1.0</_>
     <_>6 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 12 -1.0</_>
     <_>8 4 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 4 -1.0</_>
     <_>13 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 3 -1.0</_>
     <_>6 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 4 -1.0</_>
     <_>3 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 7 6 -1.0</_>
     <_>3 8 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 4 -1.0</_>
     <_>6 4 3 2 2.0</_>
     <_>9 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 1 -1.0</_>
     <_>7 2 1 1 2.0</_>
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
     <_>6 2 2 3 -1.0</_>
     <_>7 2 1 3 2.0</_>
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
     <_>10 12 4 2 -1.0</_>
     <_>10 12 2 1 2.0</_>
     <_>12 13 2 1 2.0</_>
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
     <_>4 1 2 8 -1.0</_>
     <_>4 1 1 4 2.0</_>
     <_>5 5 1 4 2.0</_>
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
     <_>2 2 12 1 -1.0</_>
     <_>6 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 5 -1.0</_>
     <_>6 3 4 5 2.0</_>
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
     <_>1 8 2 2 -1.0</_>
     <_>1 9 2 1 2.0</_>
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
     <_>0 8 8 1 -1.0</_>
     <_>4 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 6 -1.0</_>
     <_>2 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
