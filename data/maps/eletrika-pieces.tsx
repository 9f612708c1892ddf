<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="eletrika-pieces" tilewidth="90" tileheight="104" tilecount="57" columns="9" objectalignment="center">
 <image source="eletrika-pieces.png" width="810" height="728" />
 <tile id="0" type="plant" />
 <tile id="1" type="plant">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2" type="plant">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="3" type="plant">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="4" type="plant">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="5" type="plant">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6" type="plant">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7" type="plant">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="plant">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="tower" />
 <tile id="10" type="tower">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="11" type="tower">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="12" type="tower">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="13" type="tower">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="14" type="tower">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="tower">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="tower">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17" type="tower">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="substation" />
 <tile id="19" type="substation">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="20" type="substation">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="21" type="substation">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="22" type="substation">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="23" type="substation">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24" type="substation">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25" type="substation">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26" type="substation">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27" type="pole" />
 <tile id="28" type="pole">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="29" type="pole">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="30" type="pole">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="31" type="pole">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="32" type="pole">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33" type="pole">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34" type="pole">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35" type="pole">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36" type="city" />
 <tile id="37" type="city">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="38" type="city">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="39" type="city">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="40" type="city">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="41" type="city">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42" type="city">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43" type="city">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44" type="city">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="pawns" type="int" value="1" />
   <property name="lying" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45" type="marker">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="value" type="int" value="1" />
  </properties>
 </tile>
 <tile id="46" type="marker">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="value" type="int" value="1" />
  </properties>
 </tile>
 <tile id="47" type="marker">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="value" type="int" value="1" />
  </properties>
 </tile>
 <tile id="48" type="marker">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="value" type="int" value="1" />
  </properties>
 </tile>
 <tile id="49" type="marker">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="value" type="int" value="2" />
  </properties>
 </tile>
 <tile id="50" type="marker">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="value" type="int" value="2" />
  </properties>
 </tile>
 <tile id="51" type="marker">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="value" type="int" value="2" />
  </properties>
 </tile>
 <tile id="52" type="marker">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="value" type="int" value="2" />
  </properties>
 </tile>
 <tile id="53" type="marker">
  <properties>
   <property name="owner" type="int" value="0" />
   <property name="value" type="int" value="3" />
  </properties>
 </tile>
 <tile id="54" type="marker">
  <properties>
   <property name="owner" type="int" value="1" />
   <property name="value" type="int" value="3" />
  </properties>
 </tile>
 <tile id="55" type="marker">
  <properties>
   <property name="owner" type="int" value="2" />
   <property name="value" type="int" value="3" />
  </properties>
 </tile>
 <tile id="56" type="marker">
  <properties>
   <property name="owner" type="int" value="3" />
   <property name="value" type="int" value="3" />
  </properties>
 </tile>
</tileset>
