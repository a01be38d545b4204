<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>2</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>6</stageNum>
  <stages>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>-0.85714287</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.073099464 0 -1 1 -0.060051374 -2 -3 2 0.09575805</internalNodes>
      <leafValues>1.0 -1.0 -0.85714287 1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>0.93236715</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 1 3 0.14710473 -1 -2 4 -0.0044105845</internalNodes>
      <leafValues>-1.0 0.93236715 -1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>-0.90909094</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 1 5 0.39354557 -1 -2 6 0.18468802</internalNodes>
      <leafValues>-1.0 1.0 -0.90909094</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>2</maxWeakCount>
    <stageThreshold>-0.028785884</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 7 0.0516428 0 -1 8 -0.033886574 -2 -3 9 -0.0055212528</internalNodes>
      <leafValues>1.0 -0.93650794 -1.0 0.9786096</leafValues>
     </_>
     <_>
      <internalNodes>1 -2 10 0.14923224 0 -1 11 -0.010524121</internalNodes>
      <leafValues>-1.0 0.90772206 -1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>2</maxWeakCount>
    <stageThreshold>-0.08782488</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 12 0.045672733 0 -1 13 0.025629196 -2 -3 14 0.018856501</internalNodes>
      <leafValues>-0.9306931 0.84 1.0 -1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.042459078 0 -1 16 -0.024351869 -2 -3 17 0.01493563</internalNodes>
      <leafValues>1.0 -0.92782485 0.9800022 -1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>1.0</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 -2 18 0.0024051997 0 -1 19 0.19517624</internalNodes>
      <leafValues>-1.0 1.0 -1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>4 2 12 12 -1.0</_>
     <_>7 2 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 4 5 -1.0</_>
     <_>16 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 8 -1.0</_>
     <_>1 5 18 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 17 10 -1.0</_>
     <_>1 5 17 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 6 -1.0</_>
     <_>7 14 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.0</_>
     <_>5 0 10 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 12 12 -1.0</_>
     <_>7 7 4 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 9 4 -1.0</_>
     <_>6 3 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 15 3 -1.0</_>
     <_>3 3 15 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 4 -1.0</_>
     <_>7 13 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 12 -1.0</_>
     <_>8 8 4 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 8 -1.0</_>
     <_>7 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 6 -1.0</_>
     <_>7 3 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 4 -1.0</_>
     <_>6 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 12 -1.0</_>
     <_>4 11 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 11 6 -1.0</_>
     <_>3 3 11 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 18 4 -1.0</_>
     <_>0 6 18 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 9 5 -1.0</_>
     <_>7 9 3 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 8 -1.0</_>
     <_>8 11 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 16 -1.0</_>
     <_>0 8 18 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
