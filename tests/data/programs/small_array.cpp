// BUG: fish candidate array is fixed at 100 entries (a 20x20 holds 399).
#include <bits/stdc++.h>
using namespace std;
struct F{int d,r,c;};
int n; F cand[100]; int g[20][20],d[20][20];
int dr[]={-1,0,0,1},dc[]={0,-1,1,0};
int main(){cin>>n;int r,c;for(int i=0;i<n;i++)for(int j=0;j<n;j++){cin>>g[i][j];if(g[i][j]==9)r=i,c=j,g[i][j]=0;}
 int sz=2,cnt=0,t=0;
 while(1){memset(d,-1,sizeof d);queue<pair<int,int>>q;q.push({r,c});d[r][c]=0;int m=0;
  while(!q.empty()){auto[a,b]=q.front();q.pop();for(int k=0;k<4;k++){int x=a+dr[k],y=b+dc[k];if(x<0||y<0||x>=n||y>=n||d[x][y]>=0||g[x][y]>sz)continue;d[x][y]=d[a][b]+1;q.push({x,y});if(g[x][y]&&g[x][y]<sz)cand[m++]={d[x][y],x,y};}}
  if(!m)break; sort(cand,cand+m,[](F a,F b){return tie(a.d,a.r,a.c)<tie(b.d,b.r,b.c);});
  r=cand[0].r;c=cand[0].c;t+=cand[0].d;g[r][c]=0;if(++cnt==sz)sz++,cnt=0;}
 cout<<t;}
