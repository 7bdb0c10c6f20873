// BUG: JavaScript default sort() compares [dist,r,c] as strings, so 10 sorts before 2.
const L=require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');const n=+L[0];const g=L.slice(1).map(l=>l.trim().split(' ').map(Number));
let r,c;g.forEach((w,i)=>w.forEach((v,j)=>{if(v==9){r=i;c=j;g[i][j]=0}}));let s=2,k=0,t=0;
for(;;){const d=g.map(w=>w.map(()=>-1));d[r][c]=0;const q=[[r,c]],f=[];let best=1e9;
for(const[a,b]of q)for(const[u,v]of[[-1,0],[0,-1],[0,1],[1,0]]){const x=a+u,y=b+v;if(x<0||y<0||x>=n||y>=n||d[x][y]>=0||g[x][y]>s)continue;d[x][y]=d[a][b]+1;q.push([x,y]);if(g[x][y]&&g[x][y]<s&&d[x][y]<=best){best=d[x][y];f.push([d[x][y],x,y])}}
if(!f.length)break;f.sort();[,r,c]=f[0];t+=f[0][0];g[r][c]=0;if(++k==s){s++;k=0}}
console.log(t);
